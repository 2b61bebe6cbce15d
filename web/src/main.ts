// The frame of the page: its header, the problem, and the view that the address names.
import { chooser, chosenProblem, notePick, onPick, setProblem } from "./chooser";
import { button, fill, html, installAndRun, loadFailure } from "./dom";
import { OWN_PROBLEM, isGame, locale, recall, remember, switchLanguage, word } from "./settings";
import "./style.css";
import type { View } from "./views/view";

/** Each view is loaded when it is first shown, and then kept, so that a search goes on behind the others. */
const VIEWS: Record<string, () => Promise<View>> = {
  test: async () => (await import("./views/test")).testView(),
  generate: async () => (await import("./views/generate")).generateView(),
  samples: async () => (await import("./views/samples")).samplesView(),
  explore: async () => (await import("./views/explore")).exploreView(),
};
const TABS = { test: word("page-view-test"), generate: word("page-view-generate"), explore: word("page-view-explore") };
const loaded = new Map<string, Promise<View>>();

/** A view that has loaded is shown only if nothing else was asked for meanwhile. */
let turns = 0;

const root = document.documentElement;
const links = Object.entries(TABS).map(([name, title]) => html("a", { href: `#${name}` }, title));
const main = html("main");

function address(): [view: string, settings: URLSearchParams] {
  const [name = "", query] = location.hash.slice(1).split("?");
  return [Object.hasOwn(TABS, name) ? name : "test", new URLSearchParams(query)];
}

/** What stands in for a view that the problem does not have. */
function excuse(tab: string, problem: string): HTMLElement[] {
  const notice = (text: string): HTMLElement => html("p", { class: "notice" }, text);
  if (tab === "test" || isGame(problem)) return [];
  if (problem !== OWN_PROBLEM) return tab === "explore" ? [notice(word("page-explore-games-only"))] : [];
  return [notice(word("page-games-only")), installAndRun("gen problem.py --seed 7 --count 20")];
}

async function show(): Promise<void> {
  const [tab, settings] = address();
  const turn = ++turns;
  const linked = settings.get("problem");
  if (linked && (linked !== chosenProblem() || tab === "test")) notePick(linked);
  setProblem(linked ?? chosenProblem());
  const problem = chosenProblem();
  for (const link of links) link.ariaCurrent = link.hash === `#${tab}` ? "page" : null;
  const instead = excuse(tab, problem);
  if (instead.length > 0) {
    main.ariaBusy = "false";
    return fill(main, html("div", { class: "stack" }, ...instead));
  }
  const name = tab === "generate" && !isGame(problem) ? "samples" : tab;
  main.ariaBusy = "true";
  if (!loaded.has(name)) fill(main, html("progress", { "aria-label": word("page-loading") }));
  try {
    const loading = loaded.get(name) ?? VIEWS[name]!();
    loaded.set(name, loading);
    const view = await loading;
    if (turn !== turns) return;
    fill(main, view.element);
    view.show(problem, settings);
  } catch (error) {
    loaded.delete(name);
    if (turn !== turns) return;
    // A browser does not ask twice for a module that it could not load.
    fill(
      main,
      loadFailure(error, () => location.reload()),
    );
  }
  main.ariaBusy = "false";
}

function switchTheme(): void {
  const isDark = (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  remember("theme", (root.dataset.theme = isDark ? "light" : "dark"));
}

root.lang = locale;
if (recall("theme")) root.dataset.theme = recall("theme") ?? "";
const switches = html(
  "div",
  { class: "row" },
  button(word("page-other-language"), switchLanguage, { lang: locale === "ko" ? "en" : "ko" }),
  button("◐", switchTheme, { "aria-label": word("page-theme"), title: word("page-theme") }),
);
document.body.append(
  html("header", {}, html("h1", {}, "boardgen"), html("p", {}, word("page-tagline")), switches),
  html("div", { class: "bar" }, chooser, html("nav", {}, ...links)),
  main,
  html("footer", {}, word("page-privacy"), " ", html("a", { href: "licences.txt" }, word("page-licences"))),
);
onPick(() => {
  history.replaceState(null, "", `#${address()[0]}`);
  void show();
});
addEventListener("hashchange", show);
void show();

// The frame of the page: its header, the problem, and the view that the address names.
import { button, field, fill, html, installAndRun, loadFailure, select } from "./dom";
import { OWN_PROBLEM, locale, problems, recall, remember, switchLanguage, word } from "./settings";
import "./style.css";
import type { View } from "./views/view";

/** Each view is loaded when it is first shown, and then kept, so that a search goes on behind the others. */
const VIEWS: Record<string, [title: string, load: () => Promise<View>]> = {
  test: [word("page-view-test"), async () => (await import("./views/test")).testView()],
  generate: [word("page-view-generate"), async () => (await import("./views/generate")).generateView()],
  explore: [word("page-view-explore"), async () => (await import("./views/explore")).exploreView()],
};
const loaded = new Map<string, Promise<View>>();

/** A view that has loaded is shown only if nothing else was asked for meanwhile. */
let turns = 0;

const root = document.documentElement;
const chooser = select(
  [...problems.map(({ name, title }): [string, string] => [name, title]), [OWN_PROBLEM, word("page-own-problem")]],
  recall("problem"),
);
const links = Object.entries(VIEWS).map(([name, [title]]) => html("a", { href: `#${name}` }, title));
const main = html("main");

function address(): [view: string, settings: URLSearchParams] {
  const [name = "", query] = location.hash.slice(1).split("?");
  return [Object.hasOwn(VIEWS, name) ? name : "test", new URLSearchParams(query)];
}

async function show(): Promise<void> {
  const [name, settings] = address();
  const turn = ++turns;
  chooser.value = settings.get("problem") ?? chooser.value;
  chooser.selectedIndex = Math.max(chooser.selectedIndex, 0);
  remember("problem", chooser.value);
  for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  if (chooser.value === OWN_PROBLEM && name !== "test") {
    const notice = html("p", { class: "notice" }, word("page-games-only"));
    main.ariaBusy = "false";
    return fill(main, html("div", { class: "stack" }, notice, installAndRun("gen problem.py --seed 7 --count 20")));
  }
  main.ariaBusy = "true";
  if (!loaded.has(name)) fill(main, html("progress", { "aria-label": word("page-loading") }));
  try {
    const loading = loaded.get(name) ?? VIEWS[name]![1]();
    loaded.set(name, loading);
    const view = await loading;
    if (turn !== turns) return;
    fill(main, view.element);
    view.show(chooser.value, settings);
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
  html("div", { class: "bar" }, field(word("page-problem"), chooser), html("nav", {}, ...links)),
  main,
  html("footer", {}, word("page-privacy"), " ", html("a", { href: "licences.txt" }, word("page-licences"))),
);
chooser.addEventListener("change", () => {
  history.replaceState(null, "", `#${address()[0]}`);
  void show();
});
addEventListener("hashchange", show);
void show();

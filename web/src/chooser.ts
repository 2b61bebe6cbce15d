// Choosing a problem: from the list, or by its number, title or address.
import { button, field, fill, html, select } from "./dom";
import { OWN_PROBLEM, isGame, listed, recall, remember, store, stored, titleOf, word } from "./settings";

const MOST_FOUND = 8;

const options = (isWanted: (name: string) => boolean): [string, string][] =>
  listed.filter(([name]) => isWanted(name)).map(([name]) => [name, titleOf(name)]);
const list = select(
  [...options(isGame), [OWN_PROBLEM, titleOf(OWN_PROBLEM)], ...options((name) => !isGame(name))],
  recall("problem"),
);
const search = html("input", { type: "search", placeholder: word("page-search-hint") });
const statement = html("a", { target: "_blank", rel: "noreferrer" }, word("page-statement"));
const found = html("div", { class: "row found", "aria-live": "polite" });

export const chooser = html(
  "div",
  { class: "row middle chooser" },
  field(word("page-problem"), list),
  statement,
  field(word("page-search"), search),
  found,
);

export const chosenProblem = (): string => list.value;

/** Changes what the chooser shows, and no view. */
export function setProblem(name: string): void {
  list.value = name;
  list.selectedIndex = Math.max(list.selectedIndex, 0);
  remember("problem", list.value);
  const number = listed.find(([own]) => own === list.value)?.[1];
  statement.hidden = !number;
  statement.href = `https://school.programmers.co.kr/learn/courses/30/lessons/${number}`;
}

/** As if the user had chosen it from the list. */
export function pickProblem(name: string): void {
  setProblem(name);
  list.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Notes the problem that the user has chosen since the last search, if any. */
export const notePick = (name: string): void => store("sessionStorage", "picked", name);
export const isPicked = (name: string): boolean => stored("sessionStorage", "picked") === name;

export function onPick(then: () => void): void {
  list.addEventListener("change", () => (notePick(list.value), then()));
}

const folded = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function matches(text: string): string[] {
  const words = (/\/lessons\/(\d+)/.exec(text)?.[1] ?? text).split(/\s+/).map(folded);
  const isExact = (name: string): boolean => [name, folded(titleOf(name).replace(name, ""))].includes(words.join(""));
  const fitting = listed.filter((it) => words.every((part) => folded(it.join("") + titleOf(it[0])).includes(part)));
  return fitting.map(([name]) => name).sort((a, b) => Number(isExact(b)) - Number(isExact(a)));
}

function take(name: string): void {
  search.value = "";
  fill(found);
  pickProblem(name);
  list.focus();
}

search.addEventListener("input", () => {
  if (!search.value.trim()) return fill(found);
  const names = matches(search.value);
  const buttons = names.slice(0, MOST_FOUND).map((name) => button(titleOf(name), () => take(name)));
  fill(found, ...buttons, names.length === 0 && html("p", { class: "hint" }, word("page-search-none")));
});
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) found.querySelector("button")?.click();
});

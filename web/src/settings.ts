// The language of the page, its words, and what it remembers between visits.
import start from "boardgen:start";
import type { Problem } from "./core";

type Place = "sessionStorage" | "localStorage";

/** Some browsers refuse storage, or have no room left. The page then only forgets. */
export function stored(place: Place, key: string): string | null {
  try {
    return window[place].getItem(`boardgen:${key}`);
  } catch {
    return null;
  }
}

export function store(place: Place, key: string, value: string): void {
  try {
    window[place].setItem(`boardgen:${key}`, value);
  } catch {
    // See above.
  }
}

/** Each tab keeps its own values, and a new tab starts with the latest of any. */
export const recall = (key: string): string | null => stored("sessionStorage", key) ?? stored("localStorage", key);

export function remember(key: string, value: string): void {
  store("sessionStorage", key, value);
  store("localStorage", key, value);
}

/** Whether the page has just been reloaded for another language. Only the first to ask is told. */
export function takeLanguageSwitch(): boolean {
  const hasSwitched = Boolean(stored("sessionStorage", "switched"));
  store("sessionStorage", "switched", "");
  return hasSwitched;
}

export function switchLanguage(): void {
  remember("locale", locale === "ko" ? "en" : "ko");
  store("sessionStorage", "switched", "yes");
  location.reload();
}

const wanted = recall("locale") ?? navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
export const locale = wanted?.startsWith("ko") ? "ko" : "en";

export const { problems } = start[locale];

/** Every built-in problem, the games among them. */
export const { listed } = start;

export const isGame = (name: string): boolean => problems.some((it) => it.name === name);

export function titleOf(name: string): string {
  if (name === OWN_PROBLEM) return word("page-own-problem");
  return isGame(name) ? gameNamed(name).title : `${name} ${listed.find(([own]) => own === name)?.[2]}`;
}

export const gameNamed = (name: string): Problem => problems.find((it) => it.name === name) ?? problems[0]!;

/** It stands for a problem file where a built-in problem has its name. */
export const OWN_PROBLEM = "own";

/** The words of an entry of the catalogue. The build fails if there is no such entry. */
export function word(id: string): string {
  return start[locale].words[id] ?? id;
}

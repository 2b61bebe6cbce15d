// The language of the page, its words, and what it remembers between visits.
import start from "boardgen:start";

/** Some browsers refuse storage, or have no room left. The page then only forgets. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`boardgen:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`boardgen:${key}`, value);
  } catch {
    // See above.
  }
}

const wanted = recall("locale") ?? navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
export const locale = wanted?.startsWith("ko") ? "ko" : "en";

export const { problems } = start[locale];

/** The words of an entry of the catalogue. The build fails if there is no such entry. */
export function word(id: string): string {
  return start[locale].words[id] ?? id;
}

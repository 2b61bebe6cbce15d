// The user's code between visits. What one tab would overwrite of another's is set aside.
import { remember, store, stored } from "./settings";

const MOST_SET_ASIDE = 8;

export function otherDrafts(): string[] {
  try {
    return Array.from(JSON.parse(stored("localStorage", "other-drafts") ?? "[]"), String);
  } catch {
    return [];
  }
}

export function setAside(text: string): void {
  const drafts = [...new Set([text, ...otherDrafts()])].slice(0, MOST_SET_ASIDE);
  store("localStorage", "other-drafts", JSON.stringify(drafts));
}

export function saveDraft(text: string): void {
  const latest = stored("localStorage", "draft");
  if (latest?.trim() && latest !== text && latest !== stored("sessionStorage", "draft")) setAside(latest);
  remember("draft", text);
}

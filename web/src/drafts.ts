// The user's code between visits. What one tab would overwrite of another's is set aside.
import { recall, remember, store, stored } from "./settings";

const MOST_SET_ASIDE = 8;

export class Drafts {
  /** The prefix tells one editor's keys from another's. */
  constructor(private readonly prefix: string) {}

  latest(): string {
    return recall(`${this.prefix}draft`) ?? "";
  }

  others(): string[] {
    try {
      return Array.from(JSON.parse(stored("localStorage", `${this.prefix}other-drafts`) ?? "[]"), String);
    } catch {
      return [];
    }
  }

  setAside(text: string): void {
    const drafts = [...new Set([text, ...this.others()])].slice(0, MOST_SET_ASIDE);
    store("localStorage", `${this.prefix}other-drafts`, JSON.stringify(drafts));
  }

  save(text: string): void {
    const key = `${this.prefix}draft`;
    const latest = stored("localStorage", key);
    if (latest?.trim() && latest !== text && latest !== stored("sessionStorage", key)) this.setAside(latest);
    remember(key, text);
  }
}

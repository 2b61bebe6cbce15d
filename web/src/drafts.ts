// The user's code between visits. What one tab would overwrite of another's is set aside.
import examples from "boardgen:examples";
import { store, stored } from "./settings";

export interface Draft {
  /** Empty where the editor has no code of the user's. */
  text: string;
  /** The language's extension. Earlier pages set code aside without it. */
  language: string;
}

type Place = Parameters<typeof stored>[0];

const MOST_SET_ASIDE = 8;

/** A duplicated tab has its original's session too, so only a reload is surely the same tab. */
const isReload = performance.getEntriesByType("navigation").some((it) => "type" in it && it.type === "reload");

export const isUsersOwn = (text: string): boolean => text.trim() !== "" && !Object.values(examples).includes(text);

/** Whether a later draft has most of an earlier one's lines. */
function supersedes(later: Draft, earlier: Draft): boolean {
  const [laterLines, lines] = [new Set(later.text.split("\n")), new Set(earlier.text.split("\n"))];
  return 2 * lines.intersection(laterLines).size > lines.size;
}

export class Drafts {
  /** This tab's draft. A new tab starts with the latest of any. */
  current: Draft;

  /** The prefix tells one editor's keys from another's. */
  constructor(private readonly prefix: string) {
    const own = this.read("sessionStorage");
    this.current = own ?? this.read("localStorage") ?? { text: "", language: "" };
    if (!this.current.text || (own && isReload)) return;
    // Two tabs may now have this code, and either may overwrite it.
    this.setAside(this.current);
    this.write("sessionStorage", this.current);
  }

  others(): Draft[] {
    const list = stored("localStorage", `${this.prefix}set-aside`);
    const plainTexts = stored("localStorage", `${this.prefix}other-drafts`);
    try {
      return (JSON.parse(list ?? plainTexts ?? "[]") as (Draft | string)[])
        .map((it) => (typeof it === "string" ? { text: it, language: "" } : it))
        .filter((it) => isUsersOwn(it.text));
    } catch {
      return [];
    }
  }

  setAside(draft: Draft): void {
    if (!draft.text) return;
    const drafts = [draft, ...this.others().filter((it) => it.text !== draft.text)];
    if (drafts.length > MOST_SET_ASIDE) {
      // Many versions of one solution must not push out the only copy of another.
      const outdated = drafts.findLastIndex((it, at) => drafts.slice(0, at).some((later) => supersedes(later, it)));
      drafts.splice(outdated < 0 ? MOST_SET_ASIDE : outdated, 1);
    }
    store("localStorage", `${this.prefix}set-aside`, JSON.stringify(drafts));
  }

  save(draft: Draft): void {
    const earlier = this.current;
    if (draft.text === earlier.text && draft.language === earlier.language) return;
    this.current = draft;
    this.write("sessionStorage", draft);
    const latest = this.read("localStorage");
    if (latest?.text && latest.text !== earlier.text) {
      // A new tab is better off with another tab's code than with none.
      if (!draft.text) return;
      this.setAside(latest);
    }
    this.write("localStorage", draft);
  }

  /** What the last paste has replaced, for when the pasted code moves to another problem. */
  get beforePaste(): Draft | null {
    const draft = this.read("sessionStorage", `${this.prefix}before-paste-`);
    return draft?.language ? draft : null;
  }

  set beforePaste(draft: Draft | null) {
    this.write("sessionStorage", draft ?? { text: "", language: "" }, `${this.prefix}before-paste-`);
  }

  private read(place: Place, prefix = this.prefix): Draft | null {
    const text = stored(place, `${prefix}draft`);
    if (text === null) return null;
    return { text: isUsersOwn(text) ? text : "", language: stored(place, `${prefix}language`) ?? "" };
  }

  private write(place: Place, { text, language }: Draft, prefix = this.prefix): void {
    store(place, `${prefix}draft`, text);
    store(place, `${prefix}language`, language);
  }
}

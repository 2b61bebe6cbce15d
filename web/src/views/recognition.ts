// What a search has found out about the problem that a solution is for.
import type { Job, Report } from "../core";
import { button, html } from "../dom";
import { listed, titleOf, word } from "../settings";
import type { Finding } from "../worker/messages";

const namesOf = (numbers: number[]): string[] => listed.filter((it) => numbers.includes(it[1])).map(([name]) => name);

/** Whether the core has left it to the user to say which problem it is. */
export function isUntested(finding: Finding | undefined, job: Job, problem: string): boolean {
  return !!finding && "mayBe" in finding && job.choice === "default" && !namesOf(finding.mayBe).includes(problem);
}

export function aboutFinding(
  finding: Finding,
  job: Job,
  problem: string,
  report: Report,
  testAs: (problem: string) => void,
): HTMLElement | false {
  if ("recognised" in finding) return html("p", { class: "notice" }, finding.recognised[1]);
  if (report.status === "pass") return false;
  const asks = isUntested(finding, job, problem);
  const others = namesOf(finding.mayBe).filter((name) => name !== problem);
  const names = asks ? [...others, problem] : others;
  return html(
    "div",
    { class: "notice unsure" },
    html("p", {}, asks ? report.headline : word("page-not-recognised")),
    names.length > 0 && html("p", {}, word("page-may-be")),
    html("div", { class: "row" }, ...names.map((name) => button(titleOf(name), () => testAs(name)))),
  );
}

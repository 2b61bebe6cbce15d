// What a search has found.
import type { Drawing, Job, Report } from "../core";
import { html, installAndRun, verbatim } from "../dom";
import { boxes, drawPanels, explanation, exploreLink } from "../drawing";
import { isSyntaxError } from "../errors";
import { titleOf, word } from "../settings";

const STATUSES = {
  pass: { tone: "good", name: "" },
  fail: { tone: "bad", name: "" },
  unfit: { tone: "bad", name: word("page-status-unfit") },
  beyond: { tone: "unsure", name: word("page-status-beyond") },
};

/** The ways on for a solution that the page cannot judge. The command line has no Swift. */
function otherWays(problem: string, { solution, own }: Pick<Job, "solution" | "own">): HTMLElement {
  const against = own?.other ? ` --against ${own.other.file}` : "";
  const command = `gen stress ${own?.problem.file ?? problem} ${solution.file}${against}`;
  const cases = !own && html("a", { href: "#generate" }, word("page-get-cases"));
  return html("div", { class: "stack" }, cases, !solution.file.endsWith(".swift") && installAndRun(command));
}

/** A line may be a label and its value, or a sentence with a drawing under it. */
function reason(line: string): HTMLElement {
  const [, label, value] = /^(\S+):\s+(.*)$/s.exec(line) ?? [];
  if (label) return html("li", {}, html("b", {}, label), html("span", {}, value));
  const [sentence = "", ...drawing] = line.split("\n");
  const pieces = sentence.split(/`(\w+)`/).map((piece, at) => (at % 2 === 1 ? html("code", {}, piece) : piece));
  return html("li", { class: "whole" }, ...pieces, drawing.length > 0 && verbatim(drawing.join("\n")));
}

function figure([caption, drawing]: [string, Drawing], other?: Drawing): HTMLElement {
  return html("figure", {}, html("figcaption", {}, caption), drawPanels(drawing, other));
}

function evidence({ evidence, status }: Report, problem: string, printed: HTMLElement[]): HTMLElement[] {
  if (!evidence) return printed;
  if ("text" in evidence) return [...printed, boxes(evidence.boxes)];
  const { failing } = evidence;
  const contrast = status === "beyond" ? null : evidence.contrast;
  const drawing = failing[1];
  const caption = status === "beyond" ? word("page-case") : failing[0];
  const pair = html(
    "div",
    { class: "pair" },
    figure([caption, drawing], contrast?.[1]),
    contrast && figure(contrast, drawing),
  );
  const legend = [drawing.legend, pair.querySelector(".changed") ? word("page-changed") : ""].join(" ");
  return [
    html("h3", {}, drawing.title),
    pair,
    html("p", { class: "hint" }, legend, " ", exploreLink(problem, drawing)),
    explanation(drawing),
    ...printed,
    boxes(drawing.boxes),
  ];
}

export function showReport(report: Report, problem: string, job: Job): (HTMLElement | false)[] {
  const { status, headline, fixed, verdict, lines, stages, warnings } = report;
  const { tone, name } = STATUSES[status];
  const isCompileError = status === "unfit" && /\.cpp:\d/.test(headline);
  const mayCompileElsewhere = isCompileError && !isSyntaxError(headline);
  const title = html("h2", {}, html("span", {}, verdict ?? (isCompileError ? word("page-status-compile") : name)));
  const counts = stages.map(([stage, cases]) => html("li", {}, html("span", {}, stage), html("b", {}, `${cases}`)));
  const printed = report.output.trim() ? [html("h3", {}, word("report-printed")), verbatim(report.output)] : [];
  // Whoever runs one case wants its prints most.
  const [early, late] = job.given && "only" in job.given ? [printed, []] : [[], printed];
  return [
    html("div", { class: `notice ${tone}` }, title, status === "unfit" ? verbatim(headline) : html("p", {}, headline)),
    // The code may be for a problem that only resembles this one.
    !job.own && html("p", { class: "hint" }, `${word("page-problem")}: ${titleOf(problem)}`),
    fixed !== null && html("p", { class: "notice good" }, fixed),
    ...early,
    // Without a picture, the reasons are about values that must be seen first.
    !!report.evidence &&
      "text" in report.evidence &&
      html("div", {}, html("h3", {}, word("page-case")), verbatim(report.evidence.text)),
    html("ul", { class: "reasons" }, ...counts, ...lines.map(reason)),
    ...warnings.map((warning) => html("p", { class: "notice unsure" }, warning)),
    stages.length > 0 && html("p", { class: "hint" }, word("page-pass-caveat")),
    mayCompileElsewhere && html("p", { class: "hint" }, word("page-compiler-differs")),
    ...evidence(report, problem, late),
    status === "beyond" && otherWays(problem, job),
  ];
}

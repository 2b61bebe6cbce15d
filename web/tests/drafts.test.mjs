// The user's code and its language, across tabs, visits and pastes.
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { build } from "esbuild";
import { inRepository, openSite, paste, solution } from "./site.mjs";

let site;
before(async () => (site = await openSite()));
afterEach(() => site.leave());
after(() => site.close());

const editor = (page) => page.getByRole("textbox", { name: "Solution" });
const chooser = (page) => page.getByLabel("Language");
const others = (page) => page.getByLabel("Earlier code");
const draft = async (page) => [await editor(page).innerText(), await chooser(page).inputValue()];

async function newTab(context) {
  const page = await context.newPage();
  await page.goto(site.url);
  await editor(page).waitFor();
  return page;
}

/** Pastes without choosing a language, over what the key selects. */
async function pasteInto(box, text, key = "ControlOrMeta+a") {
  await box.press(key);
  await box.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await box.press("ControlOrMeta+v");
}

async function takeBack(page, label) {
  assert.ok((await others(page).locator("option").allTextContents()).includes(label), `${label} is gone`);
  await others(page).selectOption({ label });
  return draft(page);
}

for (const order of ["before the first paste", "after the first paste", "as a copy of the first"]) {
  test(`both tabs' code and languages outlast them, if the second is opened ${order}`, async () => {
    const first = await site.visit();
    const context = first.context();
    let second = order.startsWith("before") && (await newTab(context));
    await paste(first, "JavaScript", "// first");
    if (order.startsWith("after")) second = await newTab(context);
    second ||= (await Promise.all([context.waitForEvent("page"), first.evaluate(() => void open(location.href))]))[0];
    await paste(second, "C++", "// second");
    await Promise.all([first.close(), second.close()]);
    const third = await newTab(context);
    assert.deepEqual(await draft(third), ["// second", "cpp"]);
    assert.deepEqual(await takeBack(third, "// first"), ["// first", "js"]);
    await third.reload();
    assert.deepEqual(await draft(third), ["// first", "js"]);
    assert.deepEqual(await takeBack(third, "// second"), ["// second", "cpp"]);
  });
}

test("a draft keeps its language whatever another tab chooses, and a lone tab sets nothing aside", async () => {
  const first = await site.visit();
  const second = await newTab(first.context());
  await paste(first, "JavaScript", "// first");
  await chooser(second).selectOption("Go");
  await first.reload();
  await editor(first).press("End");
  await editor(first).press("!");
  assert.ok(await others(first).isHidden());
  await chooser(second).selectOption("C++");
  assert.deepEqual(await draft(await newTab(first.context())), ["// first!", "js"]);
});

test("typing in two tabs by turns does not push out a third's code", async () => {
  const first = await site.visit();
  await paste(first, "Python", "# only copy");
  const second = await newTab(first.context());
  await paste(first, "Python", "# a\n# b\n# c");
  await paste(second, "Python", "# d\n# e\n# f");
  for (let turn = 0; turn < 10; turn++) for (const page of [first, second]) await editor(page).press("!");
  assert.equal(await others(second).locator("option").count(), 1 + 8);
  assert.deepEqual(await takeBack(second, "# only copy"), ["# only copy", "py"]);
});

test("drafts that were stored as plain text open whole", async () => {
  const page = await site.visit();
  const [own, latest] = ['{"text": "내 풀이"}\n// own', '["latest"]'];
  await page.evaluate(
    ([own, latest]) => {
      Object.assign(sessionStorage, { "boardgen:draft": own, "boardgen:language": "js" });
      Object.assign(localStorage, { "boardgen:draft": latest, "boardgen:language": "cpp" });
      localStorage["boardgen:other-drafts"] = JSON.stringify(["def solution(b): pass", "// aside"]);
    },
    [own, latest],
  );
  await page.reload();
  assert.deepEqual(await draft(page), [own, "js"]);
  const next = await newTab(page.context());
  assert.deepEqual(await draft(next), [latest, "cpp"]);
  assert.deepEqual(await takeBack(next, "// aside"), ["// aside", "cpp"]);
  assert.deepEqual(await takeBack(next, "def solution(b): pass"), ["def solution(b): pass", "py"]);
});

test("opening an editor stores nothing", async () => {
  const page = await site.visit();
  for (const problem of ["puzzle", "own"]) await page.getByLabel("Problem", { exact: true }).selectOption(problem);
  const keys = await page.evaluate(() => [localStorage, sessionStorage].flatMap(Object.keys));
  assert.doesNotMatch(keys.join(), /draft|language|aside|used/);
});

test("a pasted solution sets the language", async () => {
  const page = await site.visit();
  const files = ["js", "cpp", "java", "kt", "c", "cs", "go", "py"].map((it) => [it, solution(`block.${it}`)]);
  for (const [extension, source] of [
    ...files,
    ["swift", "import Foundation\n\nfunc solution(_ board:[[Int]]) -> Int {\n    return 0\n}"],
    ["java", "class Solution {\n    public int solution(int n) {\n        return 0;\n    }\n}"],
    ["cs", "using System;\n\npublic class Solution {\n    public int solution(int n) { return 0; }\n}"],
    ["cpp", "#include <stdio.h>\n#include <string>\nstd::string solution(int n) { return {}; }"],
    ["js", "// def solution(board):\nconst\u00a0solution = (board) => 0;"],
    ["py", "# int solution(int n)\ndef solution(n: int) -> int:\n    return n // 2"],
  ]) {
    await pasteInto(editor(page), source);
    assert.equal(await chooser(page).inputValue(), extension, source);
  }
});

test("a paste that is unclear, partial or in a language not on offer leaves the choice alone", async () => {
  const page = await site.visit();
  await chooser(page).selectOption("Kotlin");
  for (const source of [
    "int solution(int n) { return n; }",
    "def solution(n)\n  n\nend",
    "def solution(n): pass\nfunction solution(n) {}",
    "val notes = 1\n",
  ]) {
    await pasteInto(editor(page), source);
    assert.equal(await chooser(page).inputValue(), "kt", source);
  }
  await pasteInto(editor(page), "function solution(n) {}", "ControlOrMeta+End");
  assert.equal(await chooser(page).inputValue(), "kt");

  await page.getByLabel("Problem", { exact: true }).selectOption("own");
  const fold = page.locator("details", { has: page.locator("option", { hasText: "C++" }) });
  await fold.locator("summary").click();
  for (const extension of ["js", "java"]) {
    await pasteInto(fold.getByRole("textbox"), solution(`block.${extension}`));
    assert.equal(await chooser(fold).inputValue(), "js");
  }
});

test("undoing a paste brings the language back with the code, and so does redoing it", async () => {
  const page = await site.visit();
  await paste(page, "C++", "// mine");
  await page.reload();
  await pasteInto(editor(page), "function solution() {}");
  await page.keyboard.press("ControlOrMeta+z");
  assert.deepEqual(await draft(page), ["// mine", "cpp"]);
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  assert.deepEqual(await draft(page), ["function solution() {}", "js"]);
});

/** Two bare panes, of which only the first has an example, and a button that moves its code to the second. */
async function twoPanes() {
  const contents = `
    import { LANGUAGES as languages } from "./languages";
    import { Pane } from "./views/pane";
    const [from, to] = ["from", "to"].map((name) => {
      const adapt = () => pane.adapt(name);
      const pane = new Pane({ label: "Solution", prefix: name, languages, onEdit() {}, onLanguage: adapt });
      document.getElementById(name).append(pane.element);
      adapt();
      return pane;
    });
    document.getElementById("move").onclick = () => from.moveTo(to);`;
  const words = { "page-language": "Language", "page-other-drafts": "Earlier code" };
  const made = { "boardgen:start": { en: { words } }, "boardgen:examples": { "from.py": "# example" } };
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^boardgen:/ }, ({ path }) => ({ path, namespace: "made" }));
    bundler.onLoad({ filter: /^boardgen:/ }, ({ path }) => ({ contents: JSON.stringify(made[path]), loader: "json" }));
  };
  const stdin = { contents, resolveDir: inRepository("web/src") };
  const [script] = (await build({ stdin, bundle: true, write: false, plugins: [{ name: "made", setup }] })).outputFiles;
  const body = '<div id="from"></div><div id="to"></div><button id="move">Move</button><script src="two.js"></script>';
  const page = await site.visit();
  await page.route("**/two.js", (route) => route.fulfill({ body: script.text, contentType: "text/javascript" }));
  await page.route("**/two", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${site.url}two`);
  return [page, ...["#from", "#to", "#move"].map((id) => page.locator(id))];
}

test("code that moves to another pane takes its language along, and neither pane loses a draft", async () => {
  const [page, from, to, move] = await twoPanes();
  const [first, second] = ["fun solution() = 1", "function solution() {}"];
  await pasteInto(editor(from), first);
  await move.click();
  assert.deepEqual(await draft(from), ["# example", "py"]);
  assert.deepEqual(await draft(to), [first, "kt"]);

  await chooser(from).selectOption("C++");
  await pasteInto(editor(from), "// mine");
  for (let time = 0; time < 2; time++) await pasteInto(editor(from), second);
  await page.reload();
  await move.click();
  await page.reload();
  assert.deepEqual(await draft(from), ["// mine", "cpp"]);
  assert.deepEqual(await draft(to), [second, "js"]);
  assert.deepEqual(await takeBack(to, first), [first, "kt"]);
});

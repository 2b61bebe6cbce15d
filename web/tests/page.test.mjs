// The page itself: its weight, its memory, its links, and the views that run no solution.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { GEN, find, isOnScreen, markedLines, openSite, paste, result, solution } from "./site.mjs";

const TILING_BY_RECURSION = `function solution(n) {
  const known = [1, 1];
  const ways = (k) => (known[k] ??= (ways(k - 1) + ways(k - 2)) % 1000000007);
  return ways(n);
}`;

let site;
before(async () => (site = await openSite()));
afterEach(() => site.leave());
after(() => site.close());

test("the first view loads under 160 KB gzipped and each other under 500, all from this site alone and without a runtime", async () => {
  for (const view of ["", "#generate", "#explore"]) {
    site.served.length = 0;
    const page = await site.visit(view);
    await page.waitForLoadState("networkidle");
    assert.deepEqual(
      site.served.filter(({ path, bytes }) => !bytes || /pyodide|clang|worker|search/.test(path)),
      [],
    );
    const size = site.served.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0);
    assert.ok(size < (view ? 500_000 : 160_000), `${view}: ${size}`);
    console.log(`${view || "#test"}: ${size} bytes`);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
    assert.deepEqual(
      fetched.filter((name) => !name.startsWith(site.url)),
      [],
    );
  }
});

test("a link gives the bytes that the command line gives", async () => {
  const page = await site.visit();
  for (const [problem, settings] of [
    ["block", { n: "50", seed: "7" }],
    ["puzzle", { n: "50", seed: "7", count: "20", format: "text" }],
    [
      "block",
      { n: "9..30", seed: "18446744073709551615", strategy: "chain", answer: "5", count: "9", start: "4000000000000" },
    ],
    ["puzzle", { seed: "3", pieces: "4", count: "50", format: "args" }],
  ]) {
    await page.goto(`${site.url}#generate?${new URLSearchParams({ problem, ...settings })}`);
    await page.reload();
    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download" }).click();
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
    assert.equal(
      readFileSync(await (await downloading).path(), "utf8"),
      execFileSync(GEN, [problem, ...flags]).toString(),
    );
  }
  await page.getByLabel("Pieces").fill("9999");
  assert.match(await page.getByRole("alert").innerText(), /“Pieces” can be/);
  await page.getByLabel("Pieces").fill("3..5");
  assert.match(await page.getByRole("alert").innerText(), /“Pieces” must be one whole number/);
  await page.getByLabel("Pieces").fill("");
  await page.getByLabel("Cases").fill("0");
  await page.getByRole("alert").getByText("Cases").waitFor();
  assert.doesNotMatch(await page.getByRole("alert").innerText(), /--/);
});

test("a pasted case is checked at once, and its answer can be stepped through", async () => {
  const page = await site.visit("#explore");
  const [text, status] = [page.getByLabel("Paste a case"), page.getByRole("status")];
  await text.fill("[[0,0,0,0],[0,1,1,0],[0,1,1,0],[0,0,0,0]]");
  assert.match(await status.innerText(), /Not valid[^]*is an O piece/);
  await text.fill("<b>");
  assert.match(await status.innerText(), /It cannot be read[^]*</);
  await text.fill("입력값 〉 [[1,2,0,0],[1,2,2,2],[1,1,0,0],[0,0,0,0]]\n기댓값 〉 3");
  assert.match(await status.innerText(), /Valid[^]*the answer is 2[^]*3/);

  const seen = [];
  for (let step = 0; step < 4; step++) {
    await page.getByRole("button", { name: "Next" }).click();
    seen.push([await page.locator(".filler:not(.gone)").count(), await page.locator(".part:not(.gone)").count()]);
  }
  assert.deepEqual(seen, [
    [2, 2],
    [0, 1],
    [2, 1],
    [0, 0],
  ]);
});

test("a puzzle can be drawn by keyboard, and its piece turns into its hole", async () => {
  const page = await site.visit(
    `#explore?problem=puzzle&case=${encodeURIComponent("[[0,1,1],[0,1,1],[1,1,1]] [[0,0,0],[0,0,0],[0,0,0]]")}`,
  );
  assert.match(await page.getByRole("status").innerText(), /Not valid/);
  await page.getByRole("group", { name: "table" }).getByRole("button").first().focus();
  for (const key of ["Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.match(await page.getByRole("status").innerText(), /the answer is 2/);
  await page.getByRole("button", { name: "Next" }).click();
  assert.match(await page.locator(".caption").innerText(), /90/);
  await page.locator('svg[aria-label="game_board"] .part:not(.vacant)').waitFor();
  await page.reload();
  assert.match(await page.getByRole("status").innerText(), /the answer is 2/);
});

test("the draft survives a reload and another problem, and no link brings code or runs it", async () => {
  const page = await site.visit();
  await paste(page, "JavaScript", "// <b>내 풀이</b>");
  site.served.length = 0;
  await page.goto(`${site.url}#test?source=alert(1)&run=1`);
  await page.reload();
  await page.getByLabel("Problem").selectOption("puzzle");
  assert.equal(await page.getByRole("textbox", { name: "Solution" }).innerText(), "// <b>내 풀이</b>");
  assert.ok(!site.served.some(({ path }) => path.includes("worker")));
});

test("each game keeps its own solution, and a draft that both once shared opens under either", async () => {
  const page = await site.visit();
  const code = () => page.getByRole("textbox", { name: "Solution" }).innerText();
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage.clear();
    localStorage.setItem("boardgen:draft", "# first");
    localStorage.setItem("boardgen:problem", "puzzle");
  });
  await page.reload();
  assert.equal(await code(), "# first");
  await paste(page, "Python", "# second");
  await page.getByLabel("Problem").selectOption("block");
  await page.reload();
  assert.equal(await code(), "# first");
  await page.getByLabel("Problem").selectOption("puzzle");
  await page.getByText("# second").waitFor();
});

test("a result outlasts another problem and another language, and code that has run stays with its game", async () => {
  const page = await site.visit();
  await paste(page, "JavaScript", "function solution(board) { return -1; }");
  const report = await find(page);
  await page.getByLabel("Problem").selectOption("puzzle");
  assert.doesNotMatch(await page.getByRole("textbox", { name: "Solution" }).innerText(), /return -1/);
  await page.getByLabel("Problem").selectOption("block");
  assert.equal(await result(page).innerText(), report);
  await page.getByRole("button", { name: "한국어" }).click();
  await result(page).getByRole("heading", { name: "오답" }).waitFor();
  await page.reload();
  await page.locator("button.primary").waitFor();
  assert.equal(await result(page).innerText(), "");
});

test("for Java it gives the command line, and for Swift only cases", async () => {
  const page = await site.visit();
  await page.getByLabel("Language").selectOption("Java");
  assert.doesNotMatch(await result(page).innerText(), /tricky cases/);
  assert.match(await find(page), /tricky cases[^]*cargo install[^]*gen stress block solution\.java/);
  await page.getByLabel("Language").selectOption("Swift");
  assert.match(await find(page), /tricky cases, and run them on the judge$/);
});

test("Tab goes from the button that starts a search to Stop", async () => {
  const page = await site.visit();
  await paste(page, "JavaScript", "function solution(board) { for (;;); }");
  await page.getByRole("button", { name: "Find a failing case" }).press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await result(page).getByText("Stopped.").waitFor();
});

test("a reload keeps the one case, and Generate's settings even from another view", async () => {
  const page = await site.visit("#generate");
  await page.getByLabel("Seed").fill("4321");
  await page.getByRole("link", { name: "Test" }).click();
  await page.getByText("Run one case").click();
  await page.getByLabel("Case", { exact: true }).fill("[[0]]");
  await page.reload();
  assert.equal(await page.getByRole("textbox", { name: "Case" }).inputValue(), "[[0]]");
  await page.getByRole("link", { name: "Generate" }).click();
  assert.equal(await page.getByLabel("Seed").inputValue(), "4321");
});

test("a download says that it is being made", async () => {
  const page = await site.visit("#generate");
  const label = await page.getByRole("button", { name: "Download" }).evaluate((it) => (it.click(), it.textContent));
  assert.equal(label, "Working…");
  await page.getByRole("button", { name: "Download" }).waitFor();
});

test("a pass gives its slowest time, and a failure outlasts a hang that ends the worker", async () => {
  const page = await site.visit("#test?problem=block");
  await paste(page, "JavaScript", solution("block.js"));
  assert.match(await find(page), /^Pass[^]*The slowest case took \d/i);
  // The example has N = 10, and shrinking it meets a regular expression that no tick can stop.
  const hang = 'if (board.length < 10) /(a+)+b/.test("a".repeat(99));';
  await paste(page, "JavaScript", `function solution(board) { ${hang} return -1; }`);
  await page.getByLabel("Problem").selectOption("block");
  assert.match(await find(page), /^Wrong answer[^]*a smaller case may exist[^]*-1/i);
});

test("without a verdict, nothing blames the code", async () => {
  const page = await site.visit("#test?problem=12900");
  await paste(page, "JavaScript", TILING_BY_RECURSION);
  const text = await find(page);
  assert.match(text, /^Beyond this page[^]*stack[^]*return/i);
  assert.doesNotMatch(text, /line \d|crash|actual/i);
  assert.deepEqual(await markedLines(page), []);
});

test("in Korean on a phone, one click explains the example, and nothing is wider than the screen", async () => {
  const page = await site.visit("", { locale: "ko-KR", viewport: { width: 360, height: 740 } });
  const overflows = () => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  const text = await find(page);
  assert.match(text, /^오답[^]*보드를 한 번만 훑기/);
  assert.doesNotMatch(text, /[a-z]+ [a-z]+/i);
  assert.ok(!(await overflows()));
  assert.ok(await isOnScreen(page.getByRole("heading", { name: "오답" })));
  await page.getByRole("link", { name: "한 단계씩 보기" }).click();
  assert.ok(await isOnScreen(page.locator("button.primary:focus", { hasText: "재생" })));
  for (const view of ["#generate?problem=puzzle&n=50&seed=7", "#explore"]) {
    await page.goto(site.url + view);
    await page.reload();
    await page.locator(".panel svg").first().waitFor();
    assert.ok(!(await overflows()), view);
  }
});

test("a second tab takes nothing from the first, even after that is closed", async () => {
  const first = await site.visit();
  const code = (page) => page.getByRole("textbox", { name: "Solution" }).innerText();
  await paste(first, "Python", "# first");
  const second = await first.context().newPage();
  await second.goto(site.url);
  await paste(second, "Python", "# second");
  await first.reload();
  assert.equal(await code(first), "# first");
  await first.close();
  await second.getByRole("textbox", { name: "Solution" }).press("!");
  await second.getByLabel("Earlier code").selectOption({ label: "# first" });
  assert.equal(await code(second), "# first");
});

test("the editor indents with tabs in a file that has them", async () => {
  const page = await site.visit();
  await paste(page, "Python", "def solution(board):\n\tif board:");
  await page.locator(".tok-keyword").first().waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("pass");
  assert.equal(await page.locator(".cm-line").last().textContent(), "\t\tpass");
});

test("Generate keeps its settings and its place, and makes the whole text only on demand", async () => {
  const page = await site.visit("#generate?problem=block&n=50&seed=9&count=1000&strategy=chain");
  assert.ok((await page.locator("pre").first().textContent()).length < 30_000);
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByLabel("Problem").selectOption("puzzle");
  assert.equal(await page.getByLabel("Seed").inputValue(), "9");
  await page.getByLabel("Problem").selectOption("block");
  await page.getByRole("link", { name: "Test" }).click();
  await page.getByRole("link", { name: "Generate" }).click();
  await page.getByText("2 / 1000").waitFor();
  assert.equal(await page.getByLabel("Strategy").inputValue(), "chain");
});

test("a download that fails is said plainly and can be tried again, and so can a refused copy", async () => {
  site.lost.add("views.wasm");
  const page = await site.visit("#generate", { permissions: [] });
  assert.match(await page.getByRole("alert").innerText(), /did not load[^]*views\.wasm: 404/);
  site.lost.clear();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("button", { name: "Copy board" }).waitFor();
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await page.getByRole("button", { name: "Copy board" }).click();
  assert.match(await page.getByLabel("refused to copy").inputValue(), /^\[\[/);
  await page.getByRole("button", { name: "Close" }).click();

  await page.getByRole("link", { name: "Test" }).click();
  await page.getByRole("textbox", { name: "Solution" }).waitFor();
  for (const file of ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide.mjs"]) {
    site.lost.add(file);
    assert.match(await find(page), new RegExp(`did not load[^]*${file}`));
    site.lost.clear();
  }
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("heading", { name: "Wrong answer" }).waitFor({ timeout: 120_000 });
});

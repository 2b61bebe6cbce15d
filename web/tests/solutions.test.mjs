// Testing solutions, in each language that the page runs.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { find, markedLines, openSite, paste, result, solution } from "./site.mjs";

let site, page;
before(async () => (site = await openSite()));
after(() => site.close());

const HEADS = { py: "def solution(board):", js: "function solution(board) {", cpp: "vector<int>> board) {" };
const NAMES = { py: "Python", js: "JavaScript", cpp: "C++" };

/** The right block solution, with these statements first in its `solution`. */
const startingWith = (extension, statements) =>
  solution(`block.${extension}`, [HEADS[extension], `${HEADS[extension]}\n    ${statements}`]);

/** A tab keeps only its last language loaded, so each has its own. */
const tabs = {};
const turnTo = async (extension) => (page = tabs[extension] ??= await site.visit());

async function run(extension, source) {
  await turnTo(extension);
  await paste(page, NAMES[extension], source);
  return find(page);
}

const BUGS = {
  py: {
    wrong: ["for _ in board:", "for _ in [print('seen')]:"],
    crash: ["board[99]", /IndexError/],
    hang: "while board[1][1]: pass",
  },
  js: {
    wrong: ["scan < board.length", "scan < 1 && !console.log('seen')"],
    crash: ["board[99][0];", /TypeError/],
    hang: "while (board[1][1]);",
  },
  cpp: {
    wrong: ["scan < n", 'scan < 1 && puts("seen") >= 0'],
    crash: ["removed += board[0][board.size()];", /a bounds check fired/],
    hang: "while (board[1][1]) board[0][0]++;",
  },
};

for (const [extension, { wrong, crash, hang }] of Object.entries(BUGS)) {
  describe(NAMES[extension], () => {
    // Each of these solutions counts in a global, so it is right only if every case starts afresh.
    test("a right solution passes the whole plan", async () => {
      assert.match(
        await run(extension, solution(`block.${extension}`)),
        /^Pass\n+solution\.\w+ is right on 2\d{3} cases/i,
      );
    });

    test("a wrong one is shrunk, explained and shown beside its contrast", async () => {
      const text = await run(extension, solution(`block.${extension}`, wrong));
      assert.match(
        text,
        /^Wrong answer[^]*Likely cause[^]*expected\s+2\s+actual\s+1\s[^]*N = 4, 2 pieces[^]*It printed:\s+seen/i,
      );
      assert.equal(await result(page).locator("figure svg").count(), 2);
      await page.getByRole("button", { name: "Copy board" }).click();
      assert.equal(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).length, 4);
    });

    test("a crash has its words, and its line is marked", async () => {
      const text = await run(extension, startingWith(extension, crash[0]));
      assert.match(text, /^Crash/i);
      assert.match(text, crash[1]);
      assert.deepEqual(await markedLines(page), [crash[0]]);
    });

    test("a hang is a timeout, and its loop is marked", async () => {
      assert.match(
        await run(extension, startingWith(extension, hang)),
        /^Timeout[^]*never leaves the loop[^]*N = 4, 1 piece/i,
      );
      assert.deepEqual(await markedLines(page), [hang]);
    });
  });
}

test("what only a browser lacks is beyond the page", async () => {
  for (const [extension, statements, words] of [
    ["py", "import numpy", /No module named 'numpy'/],
    ["py", "import threading; threading.Thread(target=id).start()", /new thread/],
    [
      "py",
      "import sys; sys.setrecursionlimit(10**6); dive = lambda n: n and sum(dive(n - 1) for _ in 'a'); dive(5000 * (len(board) > 9))",
      /stack/,
    ],
    ["py", "import sys; sys.setrecursionlimit(10**6); len(board) > 9 and solution(board)", /stack ran out/],
    ["js", "require('fs').statSync('.');", /require\("fs"\)/],
    ["js", "const dive = (n) => n && dive(n - 1); dive(50000 * (board.length > 9));", /stack ran out/],
    ["js", "for (const queue = []; board.length > 9; ) queue.push([1, 2]);", /more memory than the page can give/],
    ["cpp", 'try { board[0][0] ? board.at(99).size() : stoi("x"); } catch (...) {}', /throws an exception/],
    ["cpp", "while (board.size() > 9) board.emplace_back(99999);", /more memory than the page can give/],
    ["cpp", "if ((board.end() - board.begin()) * 2000000000 / 2000000000 < 4) return -1;", /32 bits/],
  ]) {
    const text = await run(extension, startingWith(extension, statements));
    assert.match(text, /^Beyond this page[^]*gen stress block/, statements);
    assert.match(text, words);
  }
});

test("files need no tidying", async () => {
  const example = "[[0,0,0,0],[0,1,0,0],[1,1,1,0],[0,0,0,0]]";
  const pasted = `import numpy\n${startingWith("py", "assert ord('@') == 160")}`.replace(/@| (?= {3})/g, "\u00a0");
  assert.match(await run("py", pasted), /^Pass/i);
  assert.match(await run("py", `${pasted}print(solution(${example}))`), /^Wrong answer[^]*outside its functions/i);
  const deep = "import sys; sys.setrecursionlimit(10**6); dive = lambda n: n and dive(n - 1); dive(len(board) ** 2)";
  assert.match(await run("py", startingWith("py", deep)), /^Pass/i);
  const implicit = startingWith(
    "js",
    "location = [1]; if (location[0] !== 1 || typeof fetch !== 'undefined') return -1;",
  );
  assert.match(await run("js", `const fs = require("fs");\n${implicit}console.log(solution([]))`), /^Pass/i);
});

test("a file that cannot be run is told why", async () => {
  assert.match(await run("py", startingWith("py", "broken )")), /^It cannot be run[^]*line 14/);
  assert.deepEqual(await markedLines(page), ["broken )"]);
  assert.match(await run("js", startingWith("js", "broken )")), /^It cannot be run[^]*\(13:/);
  assert.deepEqual(await markedLines(page), ["broken )"]);
  assert.match(await run("cpp", startingWith("cpp", "broken )")), /^Compile error[^]*solution\.cpp:17/);
  assert.deepEqual(await markedLines(page), ["broken )"]);
  assert.match(await run("py", "def solution(a, b): pass"), /2 parameters, but Block Game calls solution\(board\)/);
});

test("a hang that no driver can stop is a timeout too, and the page lives on", async () => {
  assert.match(
    await run("js", startingWith("js", "/(a+)+b/.test('a'.repeat(99));")),
    /^Timeout[^]*not shrunk[^]*N = 10/i,
  );
  await paste(page, "JavaScript", startingWith("js", "for (;;);"));
  await page.getByRole("button", { name: "Find a failing case" }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  assert.equal(await result(page).innerText(), "Stopped.");
  assert.match(await run("js", solution("block.js")), /^Pass/i);
});

test("what a solution prints or throws stays text, and it reaches no other origin", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const text = await run("js", startingWith("js", `console.log("${markup}"); throw new Error("${markup}");`));
  assert.equal(text.split(markup).length, 3);
  assert.equal(await result(page).locator("img").count(), 0);

  // This is the test's own server, under another name.
  const ask = (url) => `import js; x = js.XMLHttpRequest.new(); x.open("GET", "${url}", False); x.send(); return -1`;
  await run("py", startingWith("py", ask(`${site.url}own`)));
  await run("py", startingWith("py", ask(`${site.url.replace("127.0.0.1", "localhost")}other`)));
  const asked = (name) => site.served.some(({ path }) => path.endsWith(name));
  assert.deepEqual([asked("/own"), asked("/other")], [true, false]);
});

test("a word's size is never the solution's fault, and a hang or a recursion on a tiny case always is", async () => {
  assert.match(await run("cpp", solution("page/block_last_index.cpp")), /^Pass/i);
  assert.match(await run("cpp", solution("page/block_spin.cpp")), /^Timeout[^]*never leaves the loop[^]*N = 4/i);
  assert.match(
    await run("js", startingWith("js", "for (const queue = []; ; ) queue.push(1, 2, 3);")),
    /^Out of memory/i,
  );
  await page.getByLabel("Problem").selectOption("puzzle");
  assert.match(await run("js", solution("page/puzzle_never_marked.js")), /^Crash[^]*recursion[^]*N = 3/i);
  await page.getByLabel("Problem").selectOption("block");
});

test("a failure that does not come again from a fresh start is no verdict", async () => {
  const counts = "import os; os.runs = getattr(os, 'runs', 0) + 1\n    if os.runs > 50: return -1";
  assert.match(await run("py", startingWith("py", counts)), /^Beyond this page[^]*fresh start/);
});

test("one case shows all its prints, a fix is told that it helped, and an edit takes the pass away", async () => {
  const edit = async (line, text) => {
    await page.locator(".cm-line", { hasText: line }).click();
    for (const key of ["End", "Shift+Home"]) await page.keyboard.press(key);
    await page.keyboard.insertText(text);
  };
  const noisy = "for (let at = 0; at < 3000; at++) console.log('line', at);";
  await run("js", startingWith("js", `if (board.length === 4) { ${noisy} }\n    if (board[1][1]) return -1;`));
  await page.getByText("Run one case").click();
  await page.getByRole("button", { name: "Run this case" }).click();
  await result(page).getByText("fails on your case").waitFor();
  assert.match(await result(page).innerText(), /line 2999/);

  await edit("return -1", "if (board[1][1]) return -2;");
  assert.match(await find(page), /still fails on the case that failed last time/);
  await edit("return -2", "// Mended.");
  assert.match(await find(page), /^Pass[^]*failed last time now passes/i);
  await edit("Mended", "// Changed.");
  assert.match(await result(page).innerText(), /^The code has changed/);
  assert.doesNotMatch(await result(page).innerText(), /is right on/);
});

// Drawing a case and stepping through it, as that goes on a real screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { GEN, inRepository, isOnScreen, openSite } from "./site.mjs";

let site;
before(async () => (site = await openSite()));
afterEach(() => site.leave());
after(() => site.close());

const PHONE = { viewport: { width: 360, height: 640 } };
const BOARD = "[[1,2,0,0],[1,2,2,2],[1,1,0,0],[0,0,0,0]]";
const link = (problem, text) => `#explore?${new URLSearchParams({ problem, case: text })}`;
const text = (page) => page.getByLabel("Paste a case");
const status = (page) => page.getByRole("status").innerText();
const cell = (page, row, column) => page.getByRole("button", { name: `(${row},${column}) ` }).first();
const drawn = async (page) => JSON.parse(await text(page).inputValue());

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("whatever replaces a case can be undone, and a reload brings no linked case back", async () => {
  const page = await site.visit("#explore");
  await text(page).fill(`mine: ${BOARD}`);
  await page.goto(site.url + link("block", BOARD.replaceAll("2", "7")));
  await cell(page, 0, 1).getByText("7").waitFor();
  await cell(page, 3, 3).click();
  await page.getByRole("button", { name: "Start afresh" }).click();
  for (let step = 0; step < 3; step++) await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await text(page).inputValue(), `mine: ${BOARD}`);
  await cell(page, 3, 3).click();
  const painted = await text(page).inputValue();
  await text(page).fill("typed");
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await text(page).inputValue(), painted);
  await page.getByRole("button", { name: "Redo" }).click();
  assert.equal(await text(page).inputValue(), "typed");
  await text(page).fill(`mine: ${BOARD}`);

  await page.goto(site.url + link("block", BOARD));
  await page.getByRole("button", { name: "Start afresh" }).click();
  await page.reload();
  assert.deepEqual((await drawn(page)).flat(), Array(16).fill(0));
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await drawn(page), JSON.parse(BOARD));
});

test("several cases are not drawn over, and a puzzle under Block gets a hint", async () => {
  const page = await site.visit("#explore");
  await text(page).fill([BOARD, BOARD, BOARD].join("\n\n"));
  assert.equal(await page.locator(".sketch").count(), 0);
  assert.ok(await page.getByText("leave only one case").isVisible());
  await text(page).fill("[[0,1,1],[1,1,1],[1,1,1]] [[1,0,0],[0,0,0],[0,0,0]]");
  await page.getByRole("status").getByRole("link", { name: "Puzzle" }).click();
  await page.getByRole("status").getByText("the answer is 1").waitFor();
  await page.getByLabel("N of a new case").fill("10");
  await page.getByRole("button", { name: "Start afresh" }).click();
  assert.match(await status(page), /^Valid[^]*N = 10/);
});

test("on a scrolled page a click paints one cell, which is marked if it breaks a rule", async () => {
  const page = await site.visit(link("block", BOARD), PHONE);
  await cell(page, 3, 3).evaluate((it) => it.scrollIntoView());
  const before = await middleOf(cell(page, 3, 3));
  await page.getByLabel("Number to draw").evaluate((it) => (it.value = 9));
  await page.mouse.click(...before, { delay: 100 });
  assert.equal((await drawn(page)).flat().filter((it) => it === 9).length, 1);
  assert.deepEqual(await middleOf(cell(page, 3, 3)), before);
  assert.match(await status(page), /has 1 cell;/);
  assert.equal(await page.locator(".broken").getAttribute("aria-label"), "(3,3) 9");
  assert.match(await page.locator(".sketch").innerText(), /^\s*0\s+1\s+2\s+3\s+0\s/);
});

test("a fast drag skips no cell, one that starts outside draws nothing, and the verdict stays in sight", async () => {
  const page = await site.visit("#explore", { viewport: { width: 1200, height: 600 } });
  await page.getByLabel("N of a new case").fill("20");
  await page.getByRole("button", { name: "Start afresh" }).click();
  const drag = async (from, to) => {
    await page.mouse.move(...(await middleOf(from)));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(to)));
    await page.mouse.up();
  };
  await page.getByRole("heading", { name: "Or draw it" }).evaluate((it) => it.scrollIntoView());
  await drag(cell(page, 1, 0), cell(page, 1, 19));
  await drag(page.getByRole("heading", { name: "Or draw it" }), cell(page, 2, 5));
  assert.deepEqual(
    (await drawn(page)).slice(0, 3),
    [0, 1, 0].map((value) => Array(20).fill(value)),
  );
  assert.ok(await isOnScreen(page.getByRole("status")));
});

test("on a phone each step scrolls to its piece, and never widens the page", async () => {
  const puzzle = execFileSync(GEN, "puzzle --n 40 --pieces 5 --answer 12 --seed 1 --format args".split(" "));
  const page = await site.visit(link("puzzle", puzzle.toString()), PHONE);
  const filled = page.locator('svg[aria-label="game_board"] .part:not(.vacant):not(.hatched)');
  // The piece flies for only a second, so the page itself measures.
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector(".flyer")) document.body.dataset.width ??= document.documentElement.scrollWidth;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.getByRole("button", { name: "Next" }).click();
  assert.ok((await page.locator("body[data-width]").getAttribute("data-width")) <= PHONE.viewport.width);
  assert.ok(await isOnScreen(filled));
  assert.ok(await isOnScreen(page.getByRole("button", { name: "Next" })));
});

test("each new piece gets a number of its own, and a cell that is cleared can be drawn again", async () => {
  const page = await site.visit(link("block", "[[1,0,0,0],[1,1,1,0],[0,0,0,0],[0,0,0,0]]"));
  for (const place of ["2 0", "3 0", "3 1", "3 2"]) await cell(page, ...place.split(" ")).click();
  await page.getByRole("button", { name: "Undo" }).click();
  for (const place of ["3 2", "0 0", "0 2"]) await cell(page, ...place.split(" ")).click();
  assert.equal(JSON.stringify(await drawn(page)), "[[0,0,1,0],[1,1,1,0],[2,0,0,0],[2,2,2,0]]");
});

test("a linked board that is typed over comes back, and the keys undo and redo through any text", async () => {
  const page = await site.visit(link("block", BOARD));
  const redo = page.getByRole("button", { name: "Redo" });
  await text(page).selectText();
  await page.keyboard.type("typed");
  await page.getByRole("button", { name: "Undo" }).click();
  await page.reload();
  assert.equal(await text(page).inputValue(), BOARD);
  await cell(page, 0, 0).focus();
  for (const [key, expected] of [
    ["Control+y", "typed"],
    ["Control+z", BOARD],
    ["Control+Shift+Z", "typed"],
    ["Control+z", BOARD],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await text(page).inputValue(), expected, key);
  }
  assert.ok(await redo.isEnabled());
  await cell(page, 3, 3).click();
  assert.ok(await redo.isDisabled());
});

test("a typed number stays until its piece is whole, though another is unfinished, and a typed N stays too", async () => {
  const page = await site.visit(link("block", "[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"));
  await page.getByLabel("N of a new case").fill("9");
  await page.getByLabel("Number to draw").fill("7");
  for (const place of ["2 0", "3 0", "3 1", "3 2", "1 0"]) await cell(page, ...place.split(" ")).click();
  assert.equal(JSON.stringify(await drawn(page)), "[[1,0,0,0],[1,0,0,0],[7,0,0,0],[7,7,7,0]]");
  assert.equal(await page.getByLabel("N of a new case").inputValue(), "9");
});

test("a drag paints no cell that is scrolled away or under the verdict", async () => {
  const empty = JSON.stringify(Array(40).fill(Array(40).fill(0)));
  const page = await site.visit(link("block", empty), { viewport: { width: 1000, height: 500 } });
  await page.getByRole("heading", { name: "Or draw it" }).evaluate((it) => it.scrollIntoView());
  const edge = await page.locator(".scroller:has(.sketch)").boundingBox();
  const { y: verdictTop } = await page.getByRole("status").boundingBox();
  const [left, top] = await middleOf(cell(page, 1, 1));
  const { width } = await cell(page, 1, 1).boundingBox();
  await page.mouse.move(left, top);
  await page.mouse.down();
  await page.mouse.move(990, top);
  await page.mouse.move(left, top);
  await page.mouse.move(left, 499);
  await page.mouse.up();
  const board = await drawn(page);
  const lastInSight = (distance) => 1 + Math.round(distance / width);
  assert.equal(board[1].lastIndexOf(1), lastInSight(edge.x + edge.width - left));
  assert.equal(board.map((row) => row[1]).lastIndexOf(1), lastInSight(verdictTop - top));
});

test("the puzzle's whole table of examples gets a hint under Block, and several boards get one under Puzzle", async () => {
  const page = await site.visit("#explore");
  const hint = page.getByRole("status").getByRole("link");
  const examples = readFileSync(inRepository("src/games/puzzle/examples.jsonl"), "utf8").trim().split("\n");
  const rows = examples.map((line) => Object.values(JSON.parse(line)).slice(1).map(JSON.stringify));
  for (const between of ["\t", " ", " | ", "\n"]) {
    await text(page).fill([["game_board", "table", "result"], ...rows].map((row) => row.join(between)).join("\n"));
    assert.match((await hint.allInnerTexts()).join(), /Puzzle/, await status(page));
  }
  await hint.click();
  await page.getByRole("status").getByText("the answer is 14").waitFor();
  await text(page).fill([BOARD, BOARD, BOARD].join("\n\n"));
  assert.match((await hint.allInnerTexts()).join(), /Block/);
  // One wrong puzzle is no list of boards, though its first grid would do for one.
  await text(page).fill("[[1,0,0,0],[1,1,1,0],[0,0,0,0],[0,0,0,0]] [[0,0,0],[0,0,0],[0,0,0]]");
  assert.equal(await hint.count(), 0);
});

// How long the page takes to explain a wrong Python solution once Python is loaded, against the command line.
// Then how long a first visit waits for the verdict on right JavaScript for a built-in problem.
// Usage: GEN=../target/release/gen node tests/benchmark.mjs
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { GEN, find, inRepository, openSite, paste, pasteAlone } from "./site.mjs";

const ROUNDS = 5;
const FILES = [
  ["block", "examples/one_scan.py"],
  ["block", "tests/solutions/wrong/block_two_bugs.py"],
  ["puzzle", "tests/solutions/wrong/puzzle_crop.py"],
];

const RIGHT = `function solution(numbers) {
  return numbers.map(String).sort((a, b) => (b + a) - (a + b)).join("").replace(/^0+$/, "0");
}`;

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

const site = await openSite();
const page = await site.visit();
await find(page);
console.log("| solution | command line | page | ratio |\n| --- | --- | --- | --- |");
for (const [problem, file] of FILES) {
  await page.getByLabel("Problem", { exact: true }).selectOption(problem);
  await paste(page, "Python", readFileSync(inRepository(file), "utf8"));
  const [native, inPage] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    let status, text;
    native.push(
      await seconds(() => ({ status } = spawnSync(GEN, ["stress", problem, inRepository(file), "--seed", "7"]))),
    );
    inPage.push(await seconds(async () => (text = await find(page))));
    if (status !== 1 || !/^wrong answer/i.test(text)) throw new Error(`${file} was not found wrong`);
  }
  const [own, other] = [median(native), median(inPage)];
  console.log(`| \`${file}\` | ${own.toFixed(2)} s | ${other.toFixed(2)} s | ${(other / own).toFixed(1)} |`);
}
await site.leave();

const waits = [];
for (let round = 0; round < ROUNDS; round++) {
  const fresh = await site.visit();
  await pasteAlone(fresh, "JavaScript", RIGHT);
  let text;
  waits.push(await seconds(async () => (text = await find(fresh))));
  if (!/^The problem is 42746[^]*\nPass/i.test(text)) throw new Error(text);
  await site.leave();
}
console.log(`\nJavaScript for 42746 is recognised and passes in ${median(waits).toFixed(1)} s.`);
await site.close();

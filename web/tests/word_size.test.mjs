// Which C++ may depend on the size of a word.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { inRepository } from "./site.mjs";

test("a size beside a wide type is in doubt, unless it is narrowed or only asks for a key", async () => {
  const entryPoints = [inRepository("web/src/worker/word_size.ts")];
  const [{ text }] = (await build({ entryPoints, format: "esm", write: false })).outputFiles;
  const { dependsOnWordSize } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  for (const [code, isInDoubt] of [
    ["i = v.size() - 1;", true],
    ["i = m.count(k) - 1;", true],
    ["i = (m.count(k)) - 1;", true],
    ["i = a - m.count(k);", true],
    ["i = s.find(c);", true],
    ["i = (int)v.size() - 1 + (int)s.find(c);", false],
    ["if (m.count(k)) i++;", false],
    ["if (m.find(k) != m.end()) i++;", false],
  ]) {
    assert.equal(dependsOnWordSize(`long long i; ${code}`), isInDoubt, code);
  }
});

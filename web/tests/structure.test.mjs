// The page finds the same structure in a file as the command line does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { inRepository } from "./site.mjs";

test("each language gives its functions, loops and calls", async () => {
  const entryPoints = [inRepository("web/src/worker/structure.ts")];
  const [{ text }] = (await build({ entryPoints, bundle: true, format: "esm", write: false })).outputFiles;
  const { withStructure } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  for (const [file, source] of [
    [
      "a.cpp",
      "vector<int> solution(const vector<string>& a, long long b = 2) {\ndo { f('('); b--; } while (b > 0);\n}",
    ],
    ["a.cpp", "auto solution = [&](int a, int b) {\nwhile (b > 0) { /* g(); */ s.f(); b--; }\n};"],
    ["a.js", "const solution = (a, b = c) => {\nwhile (b > 0) { f(`(`); b--; }\n}"],
    ["a.py", "def solution(a: dict[int, int], b=c):\n  while b > 0: f('#'); b -= 1 # g()\n  return\n\n"],
  ]) {
    const { functions, loops, calls } = (await withStructure({ file, source })).structure;
    assert.deepEqual(functions, [{ name: "solution", parameters: ["a", "b"], lines: [1, 3] }], source);
    assert.deepEqual(calls, [["f", 2]], source);
    const [{ lines, head, statements }] = loops;
    assert.deepEqual(lines, [2, 2], source);
    assert.match(head, /^while \(?b > 0/);
    assert.match(statements.join(";"), /^[^(]*f\( *\);+ ?b ?-/);
  }
});

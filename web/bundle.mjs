// Usage: node bundle.mjs FOLDER. Writes dist/ from the sources, the runtimes and the core's modules in that folder.
import { build } from "esbuild";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { licences } from "./licences.mjs";

const RUNTIMES = {
  pyodide: ["node_modules/pyodide", /^(pyodide\.(mjs|asm\.mjs|asm\.wasm)|python_stdlib\.zip|pyodide-lock\.json)$/],
  clang: ["node_modules/@yowasp/clang/gen", /./],
};
const read = (path) => readFileSync(path, "utf8");
const [core, searchCore] = ["views", "search"].map((name) => readFileSync(`${process.argv[2]}/${name}.wasm`));

/** The core's words and problems in each language, so that the first view does not wait for the core. */
async function start() {
  const { outputFiles } = await build({ entryPoints: ["src/core.ts"], format: "esm", write: false });
  const { startCore } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const sources = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const words = sources.flatMap((name) => read(`src/${name}`).match(/(?<=")(page|report)-[a-z-]+(?=")/g) ?? []);
  const inLanguage = async (language) => {
    const answer = (await startCore(core, language))("start", "", { words });
    const missing = words.filter((id) => answer.words[id] === id);
    if (missing.length > 0) throw new Error(`the catalogue has no ${missing.join(", ")}`);
    return answer;
  };
  const listed = (await startCore(searchCore, "en"))("list", "", {});
  return { en: await inLanguage("en"), ko: await inLanguage("ko"), listed };
}

const made = {
  start: await start(),
  examples: Object.fromEntries(readdirSync("examples").map((name) => [name, read(`examples/${name}`)])),
};
const madeModules = {
  name: "boardgen",
  setup(bundler) {
    bundler.onResolve({ filter: /^boardgen:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "boardgen" }));
    bundler.onLoad({ filter: /./, namespace: "boardgen" }, ({ path }) => ({
      contents: JSON.stringify(made[path]),
      loader: "json",
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { main: "src/main.ts", worker: "src/worker/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  metafile: true,
  loader: { ".py": "text", ".h": "text", ".inc": "text" },
  plugins: [madeModules],
});
cpSync("index.html", "dist/index.html");
writeFileSync("dist/views.wasm", core);
writeFileSync("dist/search.wasm", searchCore);
for (const [name, [folder, pattern]] of Object.entries(RUNTIMES)) {
  for (const file of readdirSync(folder).filter((it) => pattern.test(it)))
    cpSync(`${folder}/${file}`, `dist/${name}/${file}`);
}
writeFileSync("dist/licences.txt", licences(Object.keys(metafile.inputs)));

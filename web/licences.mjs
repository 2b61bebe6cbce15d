// The text of licences.txt: the licence of everything that the page ships.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname } from "node:path";

const read = (path) => readFileSync(path, "utf8");
const section = (title, text) => `\n\n${"=".repeat(80)}\n${title}\n${"=".repeat(80)}\n\n${text}`;

function library(name, licence, folder) {
  if (licence.split(" OR ").every((choice) => /GPL/.test(choice)))
    throw new Error(`${name} is under ${licence}, which the page must not ship`);
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (it) => it.isFile() && /^(licen[sc]e|copying)/i.test(it.name),
  );
  return section(`${name} (${licence})`, files.map((file) => read(`${folder}/${file.name}`)).join("\n\n"));
}

function packages(bundled) {
  const folders = new Set(bundled.flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(read(`${folder}/package.json`));
    return library(name, license, folder);
  });
}

function crates() {
  const question = "metadata --format-version 1 --locked --filter-platform wasm32-unknown-unknown".split(" ");
  const { packages } = JSON.parse(execFileSync("cargo", question, { cwd: "core", maxBuffer: 1 << 26 }));
  return packages.filter((it) => it.license).map((it) => library(it.name, it.license, dirname(it.manifest_path)));
}

/** `bundled` are the paths of the files in the page's scripts. */
export function licences(bundled) {
  const names = readdirSync("licences").filter((name) => name !== "README.txt");
  const texts = names.map((name) => section(name.replace(".txt", ""), read(`licences/${name}`)));
  return [read("licences/README.txt"), ...texts, ...packages(bundled), ...crates()].join("");
}

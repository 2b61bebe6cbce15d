// The JavaScript of the drivers and of the test solutions. `.ci/run` installs eslint into target/.
import { createRequire } from "node:module";

const require = createRequire(new URL("target/node/", import.meta.url));
const globals = require("globals");

export default [
  { ignores: ["target/", "fuzz/", "benches/"] },
  require("@eslint/js").configs.recommended,
  {
    files: ["**/*.js", "**/*.cjs"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] },
  },
  { files: ["*.mjs"], languageOptions: { globals: globals.node } },
];

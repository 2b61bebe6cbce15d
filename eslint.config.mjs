// The web page, the drivers and the test solutions. eslint is among the page's packages.
import { createRequire } from "node:module";

const require = createRequire(new URL("web/", import.meta.url));
const globals = require("globals");

export default [
  { ignores: ["target/", "fuzz/", "benches/", "web/dist/"] },
  require("@eslint/js").configs.recommended,
  ...require("typescript-eslint").configs.recommended.map((rules) => ({ ...rules, files: ["web/**/*.ts"] })),
  {
    files: ["**/*.js", "**/*.cjs"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] },
  },
  // The page's tests send functions to the browser.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

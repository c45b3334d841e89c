import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { scriptMembers } from "./.ci/too-new.js";

export default [
  { ignores: ["**/target/", "**/node_modules/", "**/.venv/", "**/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["crates/**"], languageOptions: { globals: globals.browser } },
  {
    ...compat.configs["flat/recommended"],
    files: ["crates/parlour/assets/**", "crates/games/**"],
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...scriptMembers()],
    },
    languageOptions: { ecmaVersion: 2021 },
  },
  { files: ["crates/parlour/assets/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  // Browser tests hold functions that run in the page.
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["bench/**"], languageOptions: { globals: globals.node } },
];

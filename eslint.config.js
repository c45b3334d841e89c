import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** The plugin goes by names of globals, so it cannot see these methods and properties, which Safari 15 lacks. */
const TOO_NEW = ["requestSubmit", "submitter", "showPopover", "hidePopover", "showModal", "inert", "checkVisibility"];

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
      "no-restricted-properties": ["error", ...TOO_NEW.map((property) => ({ property }))],
    },
    languageOptions: { ecmaVersion: 2021 },
  },
  { files: ["crates/parlour/assets/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  // Browser tests hold functions that run in the page.
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["bench/**"], languageOptions: { globals: globals.node } },
];

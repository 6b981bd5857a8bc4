// scripts/lint-web runs this from the top of the repository.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["web/page/**"], languageOptions: { globals: globals.browser } },
  // A test also has functions that it sends to the page.
  { files: ["tests/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { ignores: ["public/**"], languageOptions: { globals: globals.node } },
  // Tests hand functions to the page.
  { files: ["public/**", "tests/**"], languageOptions: { globals: globals.browser } },
];

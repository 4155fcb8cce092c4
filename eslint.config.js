import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { ignores: ["public/**"], languageOptions: { globals: globals.node } },
  // Tests hand functions to the page.
  { files: ["public/**", "tests/**"], languageOptions: { globals: globals.browser } },
  // Any browser must be able to run them, and in ES5 a `catch` must name its error.
  {
    files: ["public/boot.js", "public/compile.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.builtin },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];

// The rules for the site's JavaScript. `python -m tools.lint_scripts` runs ESLint and Prettier.
// This file is CommonJS because `require` can find the packages through NODE_PATH.
const js = require("@eslint/js");
const globals = require("globals");

const WORKERS = ["static/worker.js", "connect4/features/workshop/limits.js"];
const PAGE_AND_WORKERS = ["static/files.js", "static/python.js"];

module.exports = [
  js.configs.recommended,
  {
    // The oldest browsers that run the game know ES2022.
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      complexity: ["error", 12],
      "max-depth": ["error", 3],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-expressions": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "no-void": "error",
      "one-var": ["error", "never"],
      "prefer-const": "error",
    },
  },
  {
    ignores: [...WORKERS, ...PAGE_AND_WORKERS, "static/sw.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: [...WORKERS, ...PAGE_AND_WORKERS], languageOptions: { globals: globals.worker } },
  { files: ["static/sw.js"], languageOptions: { globals: globals.serviceworker } },
  {
    // These must run in a browser that is too old for the game, in order to say so.
    files: ["static/guard.js", "static/language.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { Promise: "readonly" }, // used only once the browser has passed the test
    },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];

// Paths are from the repository's root: ESLint reads nothing above the folder that it runs in.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/browser/client/dist"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Text from a link or from the service must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    // The tests run in Node, and hand some functions to the browser.
    files: ["tests/browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
      "no-console": "error",
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names must stay text: build elements with h().",
        })),
      ],
    },
  },
  {
    // The session has no clock, storage, socket, address or randomness but those that it is given.
    files: ["client/web/{session,words,protocol}/*.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        "Date",
        "globalThis",
        ...Object.keys(globals.browser).filter((name) => name !== "URL"),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
      "no-restricted-imports": [
        "error",
        { patterns: ["../shell/*", "../ui/*", "../screens/*", "../app.js"] },
      ],
    },
  },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv*/", "docs/_build/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];

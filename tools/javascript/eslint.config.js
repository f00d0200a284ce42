import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["examples/*/shotglass/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["player/web/page/*.js"],
    ignores: ["**/start.js"],
    languageOptions: { globals: { site: "readonly", Trouble: "readonly" } },
  },
  {
    files: ["tests/engines/web/{behaviour,probe_node}.mjs", "tests/engines/godot4/*.mjs"],
    languageOptions: { globals: { ...globals.node, gc: "readonly" } },
  },
  { files: ["player/web/page/start.js", "tests/**/*.js"], languageOptions: { sourceType: "script" } },
];

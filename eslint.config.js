import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist", "**/target"]),
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["web/tests/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/src/**/*.{ts,tsx}", "crates/*/js/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Data moves one way, so each folder of src/ may import only from the folders named for it. */
const MAY_IMPORT = {
  game: [],
  input: ["game"],
  strategy: ["game"],
  engine: ["game", "strategy"],
  analysis: ["game", "input", "strategy", "engine"],
  report: ["game", "input", "strategy", "engine", "analysis"],
  browser: ["game", "input", "strategy", "engine", "analysis", "report"],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const barred = [...Object.keys(MAY_IMPORT), "cli"].filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join("|")})/`, message: "See docs/architecture.md." },
    { regex: "^node:", message: "Only cli/ touches files, threads and the clock." },
  ];
  return {
    files: [`src/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
});

export default defineConfig(
  { ignores: ["build/", "dist/", "reports", "tests/**/fixtures"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["{src,scripts}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["scripts/**/*.js"],
    languageOptions: { globals: { process: "readonly", URL: "readonly" } },
  },
  layers,
);

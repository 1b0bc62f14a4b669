import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Each layer of src/ may import from those before it. See docs/internals/architecture.md. */
const CORE = [
  "text",
  "game",
  "input",
  "strategy",
  "engine/host",
  "engine/boards",
  "engine/pool",
  "engine/search",
  "study",
  "report",
  "app",
  "node",
  "api",
];

/** Nothing imports these. */
const FRONT_ENDS = ["cli", "browser"];

/** The modules that start a search, which a front end leaves to `app/`. */
const ORCHESTRATION = {
  regex:
    "/(engine/search/(solver|parallel|openings/|boards/)|engine/pool/pool|study/(play-|check/|best-open|review/review-games))",
  allowTypeImports: true,
  message: "A front end calls app/. See docs/internals/architecture.md.",
};

/** A view is given plain data, and no means of searching. */
const VIEW = {
  regex: "/engine/pool/pool",
  message: "study/ computes, and report/ shows. See docs/internals/architecture.md.",
};

/** `sibling` matches a path to another section. */
const alone = (sibling) => ({
  regex: sibling,
  message: "A section imports no other section. Move what they share to report/ or study/.",
});

function layer(files, allowed, patterns = []) {
  const barred = [...CORE, ...FRONT_ENDS, "engine/kernel"].filter(
    (other) => !allowed.includes(other),
  );
  // A room of engine/ names its neighbours without the folder that they share.
  const folders = barred.map((other) => other.replace("engine/", "(engine/)?"));
  const upward = {
    regex: `^(\\.\\.?/)+(${folders.join("|")})/|^(\\.\\./)+index\\.ts`,
    message: "See docs/internals/architecture.md.",
  };
  const node = { regex: "^node:", message: "Only node/ and what uses it touch files and threads." };
  const all = [upward, ...(allowed.includes("node") ? [] : [node]), ...patterns];
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns: all }] } };
}

const upTo = (last) => CORE.slice(0, CORE.indexOf(last) + 1);

const layers = [
  ...CORE.map((folder) => layer(`src/${folder}/**`, upTo(folder))),
  layer("src/report/**", upTo("report"), [VIEW]),
  layer("src/report/sections/!(index).*", upTo("report"), [VIEW, alone("^\\./|/sections/")]),
  layer("src/report/sections/*/*", upTo("report"), [VIEW, alone("^\\.\\./[^.]|/sections/")]),
  layer("src/api/**", CORE, [ORCHESTRATION]),
  layer("src/cli/**", [...CORE, "cli"], [ORCHESTRATION]),
  layer("src/browser/**", [...upTo("app"), "browser"], [ORCHESTRATION]),
  layer("src/*.ts", CORE, [ORCHESTRATION]),
];

export default defineConfig(
  { ignores: ["build/", "dist/", "reports", "tests/**/fixtures"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { "no-duplicate-imports": "error" } },
  {
    files: ["{src,scripts}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["{scripts,examples}/**/*.js"],
    languageOptions: { globals: { process: "readonly", URL: "readonly", console: "readonly" } },
  },
  layers,
);

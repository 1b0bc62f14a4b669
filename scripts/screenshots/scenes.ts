// Games on screens of many kinds, drawn by lot, for the tests and the benchmark of the screenshot reader.
import { range } from "d3-array";
import { type Clue, colour } from "../../src/game/pattern.ts";

export interface Theme {
  readonly paper: string;
  readonly text: string;
  /** Of an empty tile, and of one that is typed. */
  readonly outlines: readonly [string, string];
  /** The grey, the yellow and the green. */
  readonly tiles: readonly [string, string, string];
  /** Of the letters on each of those, if not white. */
  readonly inks?: readonly [string, string, string];
  /** Of an empty tile, if it is not the paper. */
  readonly empty?: string;
  readonly key: string;
  readonly radius?: number;
}

const LIGHT = {
  paper: "#fff",
  text: "#000",
  outlines: ["#d3d6da", "#878a8c"],
  key: "#d3d6da",
} as const;
const DARK = {
  paper: "#121213",
  text: "#f8f8f8",
  outlines: ["#3a3a3c", "#565758"],
  key: "#818384",
} as const;

export const THEMES: Readonly<Record<string, Theme>> = {
  light: { ...LIGHT, tiles: ["#787c7e", "#c9b458", "#6aaa64"] },
  dark: { ...DARK, tiles: ["#3a3a3c", "#b59f3b", "#538d4e"] },
  "light, high contrast": { ...LIGHT, tiles: ["#787c7e", "#85c0f9", "#f5793a"] },
  "dark, high contrast": { ...DARK, tiles: ["#3a3a3c", "#85c0f9", "#f5793a"] },
  "high contrast, black letters": {
    ...DARK,
    tiles: ["#3a3a3c", "#85c0f9", "#f5793a"],
    inks: ["#fff", "#000", "#000"],
  },
  slate: {
    ...{ paper: "#0f172a", text: "#fff", outlines: ["#475569", "#f1f5f9"], key: "#475569" },
    ...{ tiles: ["#334155", "#eab308", "#22c55e"], radius: 0.08 },
  },
  filled: {
    ...{ paper: "#f6f3ee", text: "#222", outlines: ["#dcd9d4", "#dcd9d4"], key: "#dcd9d4" },
    ...{ tiles: ["#8f8f94", "#e8a33d", "#3aa394"], empty: "#dcd9d4", radius: 0.12 },
  },
};

/** The reader has shapes from the first three. The rest are new to it, and the last is the system's. */
export const FONTS = ["libre-franklin", "arimo", "roboto", "clear-sans", "DejaVu Sans"] as const;

export const FRAMES = ["phone", "desktop", "board", "played rows", "loose crop"] as const;

export interface Scene {
  readonly clues: readonly Clue[];
  /** A row that has not been entered. */
  readonly typed: string;
  readonly rows: number;
  readonly theme: string;
  readonly font: (typeof FONTS)[number];
  readonly frame: (typeof FRAMES)[number];
  /** In CSS pixels: a tile's height, its width, the gap between tiles, and the font's size. */
  readonly sizes: { tile: number; width: number; gap: number; font: number };
  /** Device pixels for each of those. */
  readonly density: number;
  /** A message over the board, and how much of the first row's height it covers. */
  readonly toast?: { text: string; covers: number };
  /** How far each tile of the last row is lifted, beside its height. */
  readonly lifts?: readonly number[];
  /** Further CSS, to spoil it in some other way. */
  readonly style?: string;
  /** What a chat app does to a picture. */
  readonly shrink: number;
  readonly quality: number | null;
}

/** The height of a winning tile's bounce, beside the tile's, at each tenth of a second. */
const BOUNCE = [0, 0, 0, 0.24, 0.48, -0.08, 0.24, 0.1, -0.03, -0.01, 0];

function bounceAt(seconds: number): number {
  const [i, part] = [Math.floor(10 * seconds), (10 * seconds) % 1];
  return (BOUNCE[i] ?? 0) * (1 - part) + (BOUNCE[i + 1] ?? 0) * part;
}

function sceneOf(words: readonly string[], random: () => number): Scene {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const between = (least: number, most: number): number => least + random() * (most - least);
  const answer = pick(words);
  const turns = pick([1, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6]);
  const isWon = random() < 0.65;
  const clues: Clue[] = [];
  let left = words.filter((word) => word !== answer);
  for (const turn of range(turns)) {
    const guess = isWon && turn === turns - 1 ? answer : pick(left);
    clues.push({ guess, pattern: colour(guess, answer) });
    const fitting = left.filter(
      (word) => word !== guess && colour(guess, word) === colour(guess, answer),
    );
    if (fitting.length > 1) left = fitting;
  }

  const frame = pick(FRAMES);
  const tile = Math.round(between(44, 64));
  const width = Math.min(random() < 0.2 ? tile * between(0.9, 1.2) : tile, 420 / answer.length);
  const font = Math.min(32, 0.68 * width) * between(0.85, 1.05);
  const density = frame === "desktop" ? pick([1, 1, 1.25, 2]) : pick([1, 1.5, 2, 2.625, 3]);
  const moment = between(0.2, 1.4);
  const toast = { text: pick(["Great", "Splendid", "Magnificent"]), covers: between(-0.2, 0.45) };
  return {
    clues,
    typed: !isWon && turns < 6 && random() < 0.5 ? pick(words).slice(0, pick([2, 20, 20])) : "",
    ...{ rows: 6, theme: pick(Object.keys(THEMES)), font: pick(FONTS), frame, density },
    sizes: { tile, width, gap: pick([4, 5, 5, 5, 6, 8]), font },
    toast: random() < 0.2 ? toast : undefined,
    lifts:
      isWon && random() < 0.2 ? [...answer].map((_, i) => bounceAt(moment - i / 10)) : undefined,
    shrink: random() < 0.4 ? between(0.55 / density, 1) : 1,
    quality: random() < 0.5 ? Math.round(between(40, 95)) : null,
  };
}

/** Each call gives another. `words` are of one length, and any may be guessed, however rare. */
export function scenesOf(words: readonly string[], seed: number): () => Scene {
  let state = seed;
  const random = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return () => sceneOf(words, random);
}

/** A game on a phone, with nothing in its way. `words` have spaces between them. */
export function plainScene(words: string, answer?: string, changes: Partial<Scene> = {}): Scene {
  const guesses = words.split(" ");
  const clues = guesses.map((guess) => ({
    guess,
    pattern: colour(guess, answer ?? guesses.at(-1)!),
  }));
  const width = Math.min(60, 420 / guesses[0].length);
  return {
    ...{ clues, typed: "", rows: 6, theme: "dark", font: "clear-sans", frame: "phone", density: 1 },
    ...{ sizes: { tile: width, width, gap: 5, font: 0.55 * width }, shrink: 1, quality: null },
    ...changes,
  };
}

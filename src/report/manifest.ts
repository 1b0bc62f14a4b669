import { weightOf } from "../game/chance.ts";
import { alphabetical } from "../game/spelling.ts";
import type { Selection } from "../input/games.ts";
import type { Report, Source } from "./report.ts";

export const MANIFEST = "manifest.json";
export const PAGE = "index.html";
const MANIFEST_FORMAT = 1;

/** The page for today's game, and what it needs to be installed. */
export const TODAY = {
  page: "today.html",
  manifest: "today.webmanifest",
  serviceWorker: "today-offline.js",
} as const;
export const ICON_SIZES = [192, 512] as const;
export const iconPath = (size: number): string => `today-${size}.png`;

/** The files that every report has, at the top of its folder. */
export const TOP_FILES: readonly string[] = [
  MANIFEST,
  PAGE,
  ...Object.values(TODAY),
  ...ICON_SIZES.map(iconPath),
];

type Named = "column" | "weights" | "exclude" | "familiar" | "encoding" | "games" | "notebook";

/** How the input was named and read, where the report doesn't otherwise need to know. */
export type Provenance = Readonly<Partial<Record<Named, string>>> & Selection;

/** It leaves out the options that can't change a result, so that the same input gives the same bytes. */
export function manifestOf(
  report: Report,
  given: Provenance,
  paths: readonly string[],
  hashOf: (lines: readonly string[]) => string,
): string {
  const { version, options, sources, lexicon } = report;
  const list = ({ name, size, sha256 }: Source): object => ({ name, size, sha256 });
  const { exclude = [], repeats = 0 } = lexicon.toJSON();
  const hashed = (lines: readonly string[]): object | null =>
    lines.length > 0 ? { size: lines.length, sha256: hashOf(lines) } : null;
  const weights = hashed(Array.from(lexicon.weights ?? [], (pair) => pair.join(" ")));
  const manifest = {
    generator: "guesswork",
    format: MANIFEST_FORMAT,
    version,
    options: {
      answers: sources.answers.name,
      guesses: sources.guesses.name,
      length: lexicon.length,
      column: given.column ?? null,
      encoding: given.encoding ?? null,
      fold: lexicon.fold || null,
      ...(lexicon.tiles.length > 0 && { tiles: lexicon.tiles }),
      weights: given.weights ?? (weights ? "given" : "none"),
      exclude: given.exclude ?? null,
      repeats,
      familiar: given.familiar ?? null,
      max_guesses: options.maxGuesses,
      boards: options.boards > 1 ? options.boards : undefined,
      time_limit: options.timeLimit,
      words: options.words,
      opener: options.opener,
      opening: options.openings,
      seed: options.seed,
      exact: options.exact,
      games: given.games ?? null,
      player: given.player ?? null,
      game: given.game,
      from: given.from,
      to: given.to,
      notebook: given.notebook,
      title: report.title,
    },
    lists: {
      answers: list(sources.answers),
      guesses: list(sources.guesses),
      weights: weights && { ...weights, sum: weightOf(lexicon, lexicon.answers) },
      exclude: hashed(exclude.toSorted(alphabetical)),
      familiar: hashed(lexicon.familiar ?? []),
    },
    files: [...paths, MANIFEST].sort(),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

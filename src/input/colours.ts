import type { Pattern } from "../game/pattern.ts";

// High contrast has orange for green and blue for yellow; Nerdle has purple for yellow.
const GREEN = /[🟩🟧g2]/gu;
const YELLOW = /[🟨🟦🟪y1]/gu;
const GREY = /[⬛⬜◼◻b0]/gu;

const NAMED: Readonly<Record<string, string>> = {
  green: "🟩",
  orange: "🟧",
  yellow: "🟨",
  blue: "🟦",
  purple: "🟪",
  black: "⬛",
  white: "⬜",
};

/** Slack's `:large_green_square:`, Discord's `:green_square:`, and both's `:black_large_square:`. */
const SHORTCODE = new RegExp(
  `:(?:large_)?(${Object.keys(NAMED).join("|")})_(?:large_|medium_)?square:`,
  "g",
);

/** One square, as the source of a regular expression with the `u` flag. */
export const SQUARE = "[🟩🟧🟨🟦🟪⬛⬜◼◻]";

const SELECTED = new RegExp(`(${SQUARE})[\\ufe0e\\ufe0f]+`, "gu");

/** Text in which each square is one character: no shortcodes and no variation selectors. */
export function plainSquares(text: string): string {
  return text.replace(SHORTCODE, (_, name: string) => NAMED[name]).replace(SELECTED, "$1");
}

/** The pattern, of any length, that letters, digits or squares spell. Null if they spell none. */
export function readPattern(text: string): Pattern | null {
  const signs = plainSquares(text).replace(/\s/g, "").toLowerCase();
  const pattern = signs.replace(GREEN, "G").replace(YELLOW, "Y").replace(GREY, "B");
  return /^[GYB]+$/.test(pattern) ? pattern : null;
}

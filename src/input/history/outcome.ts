// The many ways in which people write a game's score, or that it was won or lost.

export interface Score {
  /** Null for X, a loss. */
  readonly guesses: number | null;
  readonly limit: number | null;
}

export const LOSS: Score = { guesses: null, limit: null };

export type Outcome = Score | number | "won" | "unfinished";

const LOST =
  /^(?:l|f|lost|loss|lose|fail(?:ed|ure)?|dnf|miss(?:ed)?|bust(?:ed)?|unsolved|not solved|(?:did|could)(?: not|n['’]?t) (?:get|solve|finish)(?: it)?|ran out|gave up|verloren|perdu|perdido|[❌✗✘✖❎☒💀])$/iu;
const WON = /^(?:w|won|win|solved|success|pass(?:ed)?|gewonnen|gagné|ganado|[✅✓✔☑🎉])$/iu;
const YES = /^(?:y|yes|true|1|ja|oui|s[ií]|wahr|vrai|[✅✓✔☑])$/iu;
const NO = /^(?:n|no|false|0|nein|non|falsch|faux|[☐✗])$/iu;

const UNFINISHED = /^(?:in[ _-]?progress|playing|ongoing|unfinished|started|active|pending)$/i;

function plain(text: string): string {
  return text.replace(/\ufe0f|(?<=\d)[.,]0+$|[.!*]+$/g, "").replace(/ ?\/ ?/, "/");
}

/** Reads "4", "4/6", "X/6*" and the like. */
export function readScore(text: string): Score | null {
  const [, guesses, limit] = /^([x1-9]|[1-9]\d)(?:\/(\d{1,2}))?\*?$/i.exec(text) ?? [];
  return guesses ? { guesses: Number(guesses) || null, limit: limit ? Number(limit) : null } : null;
}

export function saysLost(text: string): boolean {
  return LOST.test(plain(text));
}

/** What a cell says, under a heading of this kind. A bare number is kept, as it may be points. */
export function readOutcome(cell: string, kind: "score" | "won" | "lost"): Outcome | null {
  const text = plain(cell);
  if (UNFINISHED.test(text)) return "unfinished";
  const [yes, no] = [YES.test(text), NO.test(text)];
  if (kind === "lost") return yes ? LOSS : no ? "won" : null;
  if (kind === "score" && /^\d+$/.test(text)) return Number(text);
  if (no || saysLost(text)) return LOSS;
  if (yes || WON.test(text)) return "won";
  // Under "Solved", an X may as well be a tick.
  if (kind === "won" && /^x$/i.test(text)) return null;
  return /^\d+$/.test(text) ? Number(text) : readScore(text);
}

/** Whether a cell is a score and nothing else, as "4", "X" and "3/6*" are. */
export function isScore(cell: string): boolean {
  return /^(?:x|\d{1,2})(?:\/\d{1,2})?$/i.test(plain(cell));
}

// Decides what each column of a table holds: by its heading, or else by its cells.
//
//   Date,Guess 1,Guess 2,Score     date, eachGuess, eachGuess, score
//   Date,Nadia,Oscar               date, eachPlayer, eachPlayer, if scores stand under the names
import type { Labels } from "../../game/played-game.ts";
import { readPattern } from "../colours.ts";
import { columnIndexes, mostly, type Row } from "../table/table.ts";
import { isDate } from "../dates.ts";
import { isName } from "./labels.ts";
import { isScore, readOutcome } from "./outcome.ts";
import { hasShareText } from "./pieces.ts";
import type { Reading } from "./record.ts";
import { asGuess, tokensOf } from "./words.ts";

/** The likelier heading of a role comes first. Each is matched whole, without spaces or signs. */
const HEADINGS = {
  answer: [
    "(?:the|puzzle)?(?:correct|right|actual|daily|todays|wordle)?(?:answer|solution|target|secret|lösung|lösungswort|respuesta|solución|réponse)(?:word)?",
    "(?:the|puzzle)?(?:correct|right|actual|daily|todays|wordle|hidden|mystery|winning)?word(?:oftheday)?|wotd|wort|mot|palabra",
  ],
  // These hold the answer in some tables, and a number or a tick in others.
  maybeAnswer: ["(?:the|todays|daily)?(?:wordle|puzzle|correct|actual)(?:oftheday)?"],
  // All of a game's words, or just their number.
  guesses: [
    "(?:my|all|past|previous)?(?:guesses|guess(?:list|history)|guessedwords|wordsguessed|boardstate|attempts|tries|versuche|essais|intentos)",
    "words|path|board|moves|turns|rows",
  ],
  oneGuess: ["(?:my)?(?:guess|guessed)(?:word)?|wordguessed"],
  turn: ["(?:guess|try|attempt|turn|row)(?:n|no|nr|num|number|index)?"],
  patterns: ["patterns?|evaluations|colou?rs|grid|results?|feedback|clues|tiles|squares|emojis?"],
  score: [
    "(?:n|no|num|number|total)(?:of)?(?:guesses|tries|attempts|turns)|(?:guess|try|attempt|turn)(?:es|s)?(?:count|used|taken|needed|no|num|number)?|(?:solved|won)in|howmany(?:guesses|tries|attempts).*",
    "(?:my|wordle)?(?:score|result)|outcome|(?:game)?status|state|ergebnis|résultat|resultado|wl|w[io]nlos[ste]",
  ],
  won: ["(?:is|did|has)?(?:solved?|won|win|success|correct|gotit|gelöst|gewonnen)"],
  lost: ["(?:is)?(?:lost|loss|failed|fail|dnf)"],
  mode: ["(?:is)?(?:hard|hardmode|(?:game)?mode|difficulty)"],
  player: [
    "(?:player|(?:whatis|whats)?your)name|player|who|person|friend|from|sender(?:name)?|spieler|joueur|jugador",
    "(?:author|user|userprofile)?(?:realname|nickname|globalname)",
    "(?:author|user|userprofile)?(?:displayname|name|username)|tweetusername|nom|nombre",
    "author|user",
    "(?:player|user|author)id",
  ],
  date: [
    "(?:print|game|puzzle|play|tweet)?date(?:played|time)?|datum|fecha",
    "(?:day|when|time(?:stamp)?|ts|(?:last)?(?:played|completed|created)(?:at|on|ts)?)(?:ms|utc)?",
  ],
  puzzle: [
    "(?:the|todays|daily)?(?:wordle|puzzle|day)(?:no|nr|num|number|offset|index)?|dayssincelaunch|wordleid",
    "(?:game|puzzle)(?:id|no|nr|num|number)?|no|nr|num|number",
  ],
  message: ["text|contents?|message|msg|body|(?:share|tweet)(?:text)?"],
  // The page's export has these two.
  hinted: ["hinted"],
  id: ["id"],
} as const;

export const HEADINGS_ADVICE =
  'Give each game a row, and head the columns "Date", "Player", "Score" and "Answer", or "Guess 1", "Guess 2" and so on.';
const BY_GUESS =
  "The table has a row for each guess. Give each game one row, with columns Guess 1, Guess 2 and so on, or one column Guesses.";
const SPREAD = `The table's columns count the games that took 1, 2, 3 and more guesses, as totals or percentages, and its rows are no games. ${HEADINGS_ADVICE}`;
const NO_COLUMN = `The table has no column of guesses or scores. ${HEADINGS_ADVICE}`;

/** The label of a column or a row that sums up the games. "Max" is left out, as it is a name. */
export const SUMMARY =
  /(?<!\p{L})(?:totals?|sum|count|average|avg|mean|median|best|worst|diff(?:erence)?|wins|losses|streak|rank|week|month|points)(?!\p{L})/iu;

export type Role = keyof typeof HEADINGS;

const ROLES = Object.keys(HEADINGS) as Role[];
const byRole = <T>(make: (role: Role) => T): Record<Role, T> =>
  Object.fromEntries(ROLES.map((role) => [role, make(role)])) as Record<Role, T>;
const TESTS = byRole((role) => HEADINGS[role].map((source) => new RegExp(`^(?:${source})$`)));

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const OPENER = /^(?:opener|opening|start(?:er|ing))(?:word)?$/;
const GUESS_STEM = /^(?:guess|try|attempt|word|turn|row|g|)$/;
/** "1 try", "2/6" and "% solved in 3", as `keyOf` gives them. */
const SPREAD_KEY =
  /^(?:(?:solved|won)?in|pct|percent)?(?:\d6?|one|two|three|four|five|six)(?:try|tries|guess(?:es)?|attempts?)?(?:pct|percent)?$/;
const PATTERN_STEM = /^(?:pattern|colou?rs?|result|clue|feedback|tiles|p)$/;

/** "Wordle #" is "wordleno", and "Tries (1-6)" is "tries". */
export function keyOf(heading: string): string {
  const lower = heading.slice(0, 100).toLowerCase();
  const bare = lower.replace(/(?<=\p{L} )\(.*\)$/u, "");
  return bare.replace(/#$|^#(?= of )/, "no").replace(/[^\p{L}\d]/gu, "");
}

/** The rank of a heading's key among those of a role, or -1. */
const rankOf = (key: string, role: Role): number => TESTS[role].findIndex((test) => test.test(key));

export function hasRole(heading: string | null, ...roles: Role[]): boolean {
  const key = keyOf(heading ?? "");
  return roles.some((role) => rankOf(key, role) >= 0);
}

export const isKnownHeading = (heading: string): boolean => hasRole(heading, ...ROLES);

/** Whether it is a heading that no word list has, such as "Guess 2" or "Player". */
export function isGameHeading(heading: string): boolean {
  const key = keyOf(heading).replace(/\d/g, "");
  return [rankOf(key, "guesses"), rankOf(key, "oneGuess"), rankOf(key, "player")].includes(0);
}

/** Headings such as "Guess 2", "2nd guess" and "w2_score", as columns in order for each stem. */
export function numberedColumns(headings: readonly string[]): Map<string, number[]> {
  const keys = headings.map(keyOf);
  const stems = new Map<string, number[]>();
  for (const [i, key] of keys.entries()) {
    const spelt = ORDINALS.reduce((text, word, n) => text.replace(word, String(n + 1)), key);
    const match = /^(\p{L}*)([1-9]\d?)(?:st|nd|rd|th)?(\p{L}*)$/u.exec(spelt);
    if (!match) continue;
    const stem = PATTERN_STEM.test(match[3]) ? match[3] : match[1] + match[3];
    if (!stems.has(stem)) stems.set(stem, []);
    stems.get(stem)![Number(match[2]) - 1] ??= i;
  }
  const opener = keys.findIndex((key) => OPENER.test(key));
  for (const [stem, columns] of stems) {
    if (opener >= 0 && !PATTERN_STEM.test(stem)) columns[0] ??= opener;
    // A missing guess column reads as empty, so that its games are named, not silently shortened.
    if (/^(?:guess|try|attempt)$/.test(stem) && Object.keys(columns).length > 1) {
      for (const n of columns.keys()) columns[n] ??= -1;
    } else if (columns.length < 2 || columns.includes(undefined as never)) stems.delete(stem);
  }
  const repeated = [...keys.keys()].filter((i) => keys[i] === "guess");
  return repeated.length > 1 && !stems.has("guess") ? stems.set("guess", repeated) : stems;
}

/** A table on its way in, with the columns of each role, the likeliest first. */
export interface Sheet extends Reading, Record<Role, number[]> {
  readonly headings: readonly string[];
  /** A column for each guess, in order, and one for each pattern. */
  readonly eachGuess: readonly number[];
  readonly eachPattern: readonly number[];
  /** Columns that are headed by a player's name, and hold that player's games. */
  readonly eachPlayer: readonly number[];
  /** Columns of scores with too many numbers above the guess limit. */
  readonly points: readonly number[];
  readonly ignored: readonly number[];
  /** Whether a heading says that its rows are messages. */
  readonly isChat: boolean;
  /** Why none of its rows can be read, or null. */
  readonly problem: string | null;
}

export type SheetRow = Row & Labels;

/** A column is judged from this many cells. */
const MAX_SAMPLE = 1000;

export const cellsAt = ({ cells }: Row, columns: readonly number[]): string[] =>
  columns.map((i) => cells[i]).filter(Boolean);

export function sheetOf(headings: readonly string[], rows: Row[], reading: Reading): Sheet {
  const { lexicon, maxGuesses } = reading;
  const keyAt = (i: number): string => keyOf(headings[i] ?? "");
  const cellsOf = (...columns: number[]): string[] => rows.flatMap((row) => cellsAt(row, columns));
  const hold = (columns: number[], test: (cell: string) => unknown, share?: number): boolean =>
    mostly(cellsOf(...columns).slice(0, MAX_SAMPLE), test, share);
  const wordsIn = (cell: string): number =>
    tokensOf(cell).every((token) => asGuess(token, lexicon)) ? tokensOf(cell).length : 0;

  const stems = [...numberedColumns(headings)];
  const isPattern = (cell: string): boolean => readPattern(cell)?.length === lexicon.length;
  const arePatterns = ([stem, columns]: [string, number[]]): boolean =>
    PATTERN_STEM.test(stem) || (!GUESS_STEM.test(stem) && hold(columns, isPattern));
  const [, eachPattern = []] = stems.find(arePatterns) ?? [];
  const rest = stems.filter((one) => !arePatterns(one) && !hold(one[1], isScore));
  let [, eachGuess = []] = rest.find(([stem]) => GUESS_STEM.test(stem)) ?? rest[0] ?? [];

  const all = columnIndexes(headings, rows);
  const free = all.filter((i) => !eachGuess.includes(i) && !eachPattern.includes(i));
  const headed = byRole((role) => {
    const rank = (i: number): number => rankOf(keyAt(i), role);
    return free.filter((i) => rank(i) >= 0).sort((a, b) => rank(a) - rank(b));
  });
  const { answer, date, guesses, message, score } = headed;
  const isChat = message.length > 0;
  const unknown = free.filter((i) => !isKnownHeading(headings[i] ?? ""));
  const holding = (test: (cell: string) => unknown, share?: number): number[] =>
    unknown.filter((i) => hold([i], test, share));
  date.push(...holding((cell) => cell.length < 40 && isNaN(Number(cell)) && isDate(cell)));
  // A number that counts the rows is not a puzzle's number, and nor is the daily game's own id.
  const isId = (i: number): boolean =>
    /^[01]$/.test(cellsOf(i)[0]) || date.map(keyAt).includes("printdate");
  headed.puzzle = headed.puzzle.filter((i) => rankOf(keyAt(i), "puzzle") === 0 || !isId(i));
  // A number that every row has for its user is no one's name.
  headed.player = headed.player.filter((i) => !/^\d+$/.test([...new Set(cellsOf(i))].join()));
  if (answer.length > 0) headed.maybeAnswer = [];

  // Turns count up from 1, where a column of scores may have the same heading.
  const countsUp = (cell: string, i: number, cells: string[]): boolean =>
    Number(cell) < 2 || Number(cell) === Number(cells[i - 1]) + 1;
  const hasTurn = headed.turn.some((i) => keyAt(i) !== "guess" && cellsOf(i).every(countsUp));
  const hasGuess = headed.oneGuess.some((i) => hold([i], wordsIn));
  const hasWord = hasGuess || (hasTurn && answer.map(keyAt).includes("word"));
  const isByGuess = eachGuess.length + guesses.length === 0 && hasWord;
  const counts = holding((cell) => /^[\d.,]+ ?%?$/.test(cell));
  const isSpread = counts.filter((i) => SPREAD_KEY.test(keyAt(i))).length > 2;

  let eachPlayer: number[] = [];
  if ([eachGuess, guesses, score, message].flat().length === 0 && !isSpread) {
    const isGame = (cell: string): boolean => {
      const said = readOutcome(cell, "score");
      if (typeof said === "number") return said <= maxGuesses + 1;
      return (said !== null && said !== "won") || hasShareText(cell) || wordsIn(cell) > 1;
    };
    const isNamed = (i: number): boolean => isName(headings[i] ?? "") && !SUMMARY.test(headings[i]);
    const games = holding(isGame, 2 / 3).filter(isNamed);
    const words = holding(wordsIn, 2 / 3);
    if (games.length > 1 && headed.player.length === 0) eachPlayer = games;
    else if (words.length > 1 && words.at(-1)! - words[0] < words.length) eachGuess = words;
    else guesses.push(...holding((cell) => wordsIn(cell) > 1));
  }

  message.push(...free.filter((i) => !eachPlayer.includes(i) && hold([i], hasShareText)));
  const played = [eachGuess, eachPlayer, guesses, score, message].flat();
  const problem = isByGuess ? BY_GUESS : played.length > 0 ? null : isSpread ? SPREAD : NO_COLUMN;
  const ignored = unknown.filter((i) => ![...played, ...date].includes(i) && cellsOf(i).length > 0);
  const isPoints = (cell: string): boolean => Number(cell) > maxGuesses + 1;
  const points = [...score, ...guesses].filter((i) => hold([i], isPoints, 1 / 3));
  const columns = { eachGuess, eachPattern, eachPlayer, points, ignored };
  return { ...reading, headings, isChat, problem, ...headed, ...columns };
}

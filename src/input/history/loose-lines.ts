// Decides which of the lines outside grids and tables are games.
import type { LeftOut } from "../../game/played-game.ts";
import { kindOf } from "../entry.ts";
import { onLines } from "../wording.ts";
import { closesIn, type GameLine, recordOf, whyUnreadable } from "./game-line.ts";
import type { GameRecord, Rules } from "./record.ts";

function isReadable({ turns, strays }: GameLine): boolean {
  return turns.length > 0 && strays.length === 0;
}

function isMostlyWords({ turns, strays }: GameLine): boolean {
  return turns.length > strays.length;
}

function hasEquations({ turns }: GameLine): boolean {
  return turns.some(({ guess }) => kindOf(guess) === "equation");
}

/** Splits lines into runs that have no gap in them. */
function paragraphs(lines: readonly GameLine[]): GameLine[][] {
  const runs: GameLine[][] = [];
  for (const [i, line] of lines.entries()) {
    if (i > 0 && lines[i - 1].line === line.line - 1) runs.at(-1)!.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** Among share text, a line of words is talk unless something shows that it is a game. */
function amongChatter(lines: readonly GameLine[], { lexicon }: Rules, notes: string[]): GameLine[] {
  const showsPlay = (line: GameLine): boolean =>
    hasEquations(line) ||
    (line.marked && (isReadable(line) || line.turns.length > 2)) ||
    (!line.spoken &&
      closesIn(line, lexicon) &&
      line.strays.length < (line.turns.length > 3 ? 2 : 1));
  const wordy = lines.filter(
    (line) => isMostlyWords(line) && (line.turns.length > 1 || line.turns[0].pattern),
  );
  const games = paragraphs(wordy).flatMap((run) => {
    const isList = run.filter(showsPlay).length * 2 >= run.length && run.length > 2;
    return run.filter((line) => showsPlay(line) || (isList && !line.spoken));
  });
  const kept = new Set(games);
  // One equation may be a win at the first guess, but is likelier a grid's answer.
  const lone = lines.filter(
    (line) => hasEquations(line) && !kept.has(line) && line.answer === null,
  );
  if (lone.length > 0) {
    notes.push(
      `Skipped an equation that makes no game on ${onLines(lone.map(({ line }) => line))}.`,
    );
  }
  const doubtful = wordy.filter((line) => isReadable(line) && !kept.has(line));
  if (doubtful.length > 0) {
    const where = onLines(doubtful.map(({ line }) => line));
    notes.push(
      `Took ${where} as talk. To have such a line read as a game, put a date or a number such as "1." before it.`,
    );
  }
  return games;
}

/** Where every line is one bare word, each paragraph is a game. */
function joinGuesses(lines: readonly GameLine[], notes: string[]): GameLine[] {
  const isGuess = (line: GameLine): boolean => line.turns.length + line.strays.length === 1;
  if (lines.length < 2 || !lines.every(isGuess)) return [...lines];
  notes.push("Read a guess a line, with a blank line between games.");
  return paragraphs(lines).map((run) => ({
    ...run[0],
    turns: run.flatMap(({ turns }) => turns),
    strays: run.flatMap(({ strays }) => strays),
  }));
}

/** Without share text, every line is meant as a game, but for titles. */
function withoutTitles(
  lines: readonly GameLine[],
  firstRow: number,
  { lexicon }: Rules,
  notes: string[],
): GameLine[] {
  const isTitle = (game: GameLine): boolean => {
    if (!isMostlyWords(game)) return true;
    const isLone = game.turns.length === 1 && !game.marked;
    return (
      isLone &&
      lines.some(({ turns }) => turns.length > 1) &&
      !lexicon.isAnswer(game.turns[0].guess)
    );
  };
  // Whatever stands above a table is its title.
  const first = lines.findIndex(
    (game) =>
      game.line > firstRow || (!isTitle(game) && (firstRow === Infinity || game.turns.length > 2)),
  );
  const titles = first < 0 ? (firstRow === Infinity ? [] : lines) : lines.slice(0, first);
  if (titles.length > 0)
    notes.push(`Skipped the title on ${onLines(titles.map(({ line }) => line))}.`);
  const rest = lines
    .slice(titles.length)
    .filter(({ turns, strays }) => turns.length + strays.length > 0);
  return joinGuesses(rest, notes);
}

/** `firstRow` is the line of the first row of a table, or Infinity. */
export function readLooseLines(
  lines: readonly GameLine[],
  context: { readonly hasShareText: boolean; readonly firstRow: number },
  rules: Rules,
  notes: string[],
): (GameRecord | LeftOut)[] {
  const games = context.hasShareText
    ? amongChatter(lines, rules, notes)
    : withoutTitles(lines, context.firstRow, rules, notes);
  const overLimit: number[] = [];
  const records = games.map((game) => {
    if (!isReadable(game)) return { line: game.line, reason: whyUnreadable(game, rules.lexicon) };
    const record = recordOf(game, rules);
    const isInferred = game.answer === null && record.answer !== null;
    if (isInferred && record.guesses!.at(-1) !== record.answer) overLimit.push(game.line);
    return record;
  });
  if (overLimit.length > 0) {
    notes.push(
      `Took the word after the last allowed guess as the answer of a lost game, on ${onLines(overLimit)}.`,
    );
  }
  const linesWith = (doubt: "wordyName" | "wordyComment"): number[] =>
    games.filter((game) => game[doubt] && isReadable(game)).map(({ line }) => line);
  const [named, commented] = [linesWith("wordyName"), linesWith("wordyComment")];
  const advice = "If it is the answer, write it as answer=WORD.";
  if (named.length > 0) {
    notes.push(`Took the word before the colon as a name on ${onLines(named)}. ${advice}`);
  }
  if (commented.length > 0) {
    notes.push(`Took what follows the dash as a comment on ${onLines(commented)}. ${advice}`);
  }
  return records;
}

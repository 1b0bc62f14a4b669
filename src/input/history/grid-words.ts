// Finds the words of each grid on the lines around it, so that they are never a game of their own.
import { range } from "d3-array";
import { colour } from "../../game/pattern.ts";
import { type GameLine, isReadable, recordOf } from "./game-line.ts";
import { type Grid, gridsOf, isSameSender, readGrid, wordsAt } from "./grid.ts";
import type { Piece } from "./pieces.ts";
import { type GameRecord, type Reading, settle } from "./record.ts";

/** Lines that could hold a grid's words, read as one. */
interface Offer {
  readonly places: readonly number[];
  readonly words: GameRecord;
  /** `between` its rows; right `under` it, or a word a line below it; or only `near`. */
  readonly where: "between" | "under" | "near";
  /** Whether it is a message of its own, or one line with its own number, date or score. */
  readonly standsAlone: boolean;
}

/** Remarks may stand between a grid and its words, on up to this many lines. */
const MAX_REMARKS = 3;

const JOINED = "Took the words on LINES as those of the grid beside them.";
const MISFIT =
  "The words on LINES don't fit the colours of the grid beside them, so only the colours were used. Check the words, or put a number before a game of its own.";
const APART =
  "Took the words on LINES as a game of their own, as they don't fit the colours of the grid beside them.";

function offersFor(
  { start, end, rows, header }: Grid,
  pieces: readonly Piece[],
  reading: Reading,
): Offer[] {
  const { game } = pieces[start];
  const own = { ...game, puzzle: header?.puzzle ?? game.puzzle };
  /** The words at a place, unless their labels give them to another game. */
  const lineAt = (at: number): GameLine | null => {
    const line = at === start && header && isReadable(game) ? game : wordsAt(pieces, at);
    if (line === null || ![null, own.player].includes(line.player)) return null;
    const agrees = (name: "date" | "puzzle"): boolean =>
      line[name] === null || [null, line[name]].includes(own[name]);
    return line.message !== null || (agrees("date") && agrees("puzzle")) ? line : null;
  };
  /** A line of several words, or the lines of one word each that go on from it. */
  const runFrom = (from: number, step: number): number[] => {
    const run = [from];
    const goesOn = (at: number): boolean =>
      [at, at + step].every((i) => lineAt(i)?.turns.length === 1) &&
      Math.abs(pieces[at].at - pieces[at + step].at) === 1;
    while (run.length <= reading.maxGuesses && goesOn(run.at(-1)!)) run.push(run.at(-1)! + step);
    return run.sort((a, b) => a - b);
  };
  const inside = range(start + 1, end).filter((at) => pieces[at].type === "text");
  const after = range(end + 1, end + 2 + MAX_REMARKS).find(
    (at) => pieces[at]?.type !== "text" || lineAt(at),
  )!;
  const below = runFrom(after, 1);
  const isUnder = below.length > 1 || pieces[after]?.at === pieces[end].at + 1;
  const isBetween = inside.filter((at) => pieces[at].at > rows[0].at).length === rows.length - 1;
  const ways: [number[], Offer["where"]][] = [
    [inside, isBetween && inside.length > 1 ? "between" : "near"],
    [[start - 1, ...inside], inside.length > 1 ? "between" : "near"],
    [[...inside, end + 1], inside.length > 1 ? "between" : "near"],
    [below, isUnder ? "under" : "near"],
    [below.slice(0, rows.length), "near"],
    [[start], "near"],
    [runFrom(start - 1, -1).slice(-rows.length), "near"],
  ];
  return ways.flatMap(([places, where]): Offer | [] => {
    const lines = places.map(lineAt);
    if (lines.length === 0 || lines.includes(null)) return [];
    const words = recordOf({ ...lines[0]!, turns: lines.flatMap((line) => line!.turns) }, reading);
    const [first] = lines as GameLine[];
    const isMessage = first.message !== game.message;
    const standsAlone = isMessage || (lines.length === 1 && first.marked);
    const isSaid = isMessage || (first.spoken && first.player !== null);
    if (!isSaid || where === "between" || first === game)
      return { places, words, where, standsAlone };
    // What is said apart is talk if it comes first, or is short enough to fit by chance.
    return places[0] > end && rows.length > 2 ? { places, words, where: "near", standsAlone } : [];
  });
}

/** Whether the words give the grid, but for one word that is mistyped or missing. */
function resembles({ patterns }: GameRecord, words: GameRecord, { lexicon }: Reading): boolean {
  const answer = lexicon.lettersOf(words.answer ?? words.guesses!.at(-1)!);
  const given = words.guesses!.map((guess) => colour(lexicon.lettersOf(guess), answer));
  const missed = [...patterns!.entries()].filter(([, pattern]) => !given.includes(pattern!));
  if (missed.length !== 1) return false;
  // In a short game, other words give all rows but one by chance.
  const [[row, pattern]] = missed;
  const wrong = [...pattern!].filter((tile, i) => tile !== given[row]?.[i]).length;
  return patterns!.length > 3 || (patterns!.length === 3 && (wrong === 1 || given.length < 3));
}

type GridGames = { records: GameRecord[]; taken: Set<number> };

/** Each grid's game, and the places of the pieces that went into them. */
export function readGrids(pieces: readonly Piece[], reading: Reading): GridGames {
  const grids = gridsOf(pieces, reading);
  const taken = new Set(
    grids.flatMap(({ start, end }) =>
      range(start, end + 1).filter((at) => at === start || pieces[at].type !== "text"),
    ),
  );
  const records = grids.map((grid) => {
    const next = pieces[grid.end + 1] as Piece | undefined;
    const names = next?.type === "text" && next.game.turns.length <= next.game.strays.length;
    const answer =
      names && isSameSender(pieces[grid.start].game, next.game) ? next.game.answer : null;
    if (answer !== null) taken.add(grid.end + 1);
    return readGrid(grid, answer, reading);
  });
  const offers = grids.map((grid) => offersFor(grid, pieces, reading));

  /** Gives each grid the first free offer that passes a test. */
  const take = (
    test: (offer: Offer, record: GameRecord) => boolean,
    use: (offer: Offer, i: number) => void,
  ): void => {
    for (const [i, { start }] of grids.entries()) {
      const isFree = ({ places }: Offer): boolean =>
        places.every((at) => at === start || !taken.has(at));
      const offer = offers[i].find((one) => isFree(one) && test(one, records[i]));
      if (!offer) continue;
      for (const at of offer.places) taken.add(at);
      use(offer, i);
      offers[i] = [];
    }
  };
  const joined = ({ words }: Offer, record: GameRecord): GameRecord => ({
    ...record,
    guesses: words.guesses,
    answer: record.answer ?? words.answer,
  });
  const isAsLong = ({ words }: Offer, { patterns }: GameRecord): boolean =>
    words.guesses!.length === patterns!.length && patterns!.length > 1;
  const holds = (record: GameRecord): boolean => !("reason" in settle(record, reading));
  const fits = (offer: Offer, record: GameRecord): boolean =>
    record.guesses
      ? String(record.guesses) === String(offer.words.guesses)
      : isAsLong(offer, record) && (offer.where === "between" || holds(joined(offer, record)));
  /** Any two of three signs show that words were meant for a grid, though they don't fit it. */
  const isMeant = (offer: Offer, record: GameRecord): boolean => {
    if (record.guesses || offer.standsAlone || offer.words.guesses!.length < 2) return false;
    const signs = [
      isAsLong(offer, record),
      offer.where === "under",
      resembles(record, offer.words, reading),
    ];
    return signs.filter(Boolean).length > 1 && (offer.where === "under" || holds(record));
  };

  // Every grid gets the words that fit it before any gets words that don't.
  take(fits, (offer, i) => {
    records[i] = joined(offer, records[i]);
    if (offer.where !== "between") reading.notes.at(offer.words.line, JOINED);
  });
  take(isMeant, ({ words }) => reading.notes.at(words.line, MISFIT));
  for (const [i, record] of records.entries()) {
    if (record.guesses) continue;
    const apart = offers[i]
      .filter(({ places: [at] }) => !taken.has(at) && pieces[at].game.message === null)
      .find(
        (one) =>
          !one.standsAlone &&
          ((one.where === "under" && one.words.guesses!.length > 1) ||
            isAsLong(one, record) ||
            resembles(record, one.words, reading)),
      );
    if (apart) reading.notes.at(apart.words.line, APART);
  }
  return { records, taken };
}

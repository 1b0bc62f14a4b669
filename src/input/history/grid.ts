// Gathers the rows of share text into games. It then finds each grid's words on the lines around
// it, so that they are never taken for a game of their own.
import { range, sum } from "d3-array";
import { colour, isWin } from "../../game/pattern.ts";
import { type GameLine, isReadable, isWordless, recordOf } from "./game-line.ts";
import type { GridRow, Piece, ShareHeader } from "./pieces.ts";
import { type Found, type GameRecord, type Reading, settle } from "./record.ts";

interface Grid {
  readonly header: ShareHeader | null;
  readonly rows: GridRow[];
  /** Its first and last places among the pieces. */
  readonly start: number;
  end: number;
}

/** Lines that could hold a grid's words, read as one. */
interface Offer {
  readonly places: readonly number[];
  readonly words: GameRecord;
  /** `between` its rows; right `under` it, or a word a line below it; or only `near`. */
  readonly where: "between" | "under" | "near";
  /** Whether it is a message of its own, or one line with its own number, date or score. */
  readonly standsAlone: boolean;
}

/** Remarks and counts may stand between a header and its grid, on up to this many lines. */
const MAX_GAP = 4;

/** Remarks may stand between a grid and its words, on up to this many lines. */
const MAX_REMARKS = 3;

const JOINED = "Took the words on LINES as those of the grid beside them.";
const MISFIT =
  "The words on LINES don't fit the colours of the grid beside them, so only the colours were used. Check the words, or put a number before a game of its own.";
const APART =
  "Took the words on LINES as a game of their own, as they don't fit the colours of the grid beside them.";

/** The line at a place, if it has words and nothing else. */
function wordsAt(pieces: readonly Piece[], at: number): GameLine | null {
  const piece = pieces[at] as Piece | undefined;
  const isWords = piece?.type === "text" && isReadable(piece.game);
  return isWords && piece.game.turns.every(({ pattern }) => !pattern) ? piece.game : null;
}

/** Whether two lines may be one person's. */
function isSameSender(a: GameLine, b: GameLine): boolean {
  return a.message === null || b.message === null || a.player === b.player;
}

/** Whether a row belongs to the grid above it. */
function continues(grid: Grid, at: number, pieces: readonly Piece[], reading: Reading): boolean {
  const { header, rows } = grid;
  const [row, last] = [pieces[at] as GridRow, rows.at(-1)];
  const between = at - grid.end - 1;
  if (!isSameSender(pieces[grid.start].game, row.game)) return false;
  if (!last) {
    if (between > MAX_GAP + (header!.score.guesses ?? reading.maxGuesses)) return false;
    const gap = pieces.slice(grid.end + 1, at);
    return header!.puzzle !== null || gap.every(({ game }) => isWordless(game));
  }
  const touches = row.at - last.at <= 1;
  // A grid that breaks its score or the limit is kept whole, to be left out whole.
  if (isWin(last.pattern)) return touches && rows.length < (header?.score.guesses ?? 0);
  if (rows.length >= (header?.score.limit ?? reading.maxGuesses))
    return touches && isWin(row.pattern) && header !== null;
  if (touches || header) return between <= MAX_GAP;
  // Rows may all be a blank line or a word apart, but a new gap starts a new game.
  const spacing = rows.length > 1 ? last.at - rows.at(-2)!.at : Infinity;
  if (row.at - last.at > spacing) return false;
  return between === 0 || (between === 1 && wordsAt(pieces, at - 1)?.turns.length === 1);
}

function isSoleGuess({ before, after }: GridRow, { lexicon }: Reading): boolean {
  const word = before ?? after;
  return word !== null && lexicon.find(word) !== undefined;
}

/** A header with no rows is left to be read as a line. */
function gridsOf(pieces: readonly Piece[], reading: Reading): Grid[] {
  const grids: Grid[] = [];
  for (const [at, piece] of pieces.entries()) {
    const grid = grids.at(-1);
    if (piece.type === "header") {
      const awaitsRows = grid?.header && grid.header.puzzle !== null && grid.rows.length === 0;
      const interrupts =
        piece.puzzle === null && awaitsRows && isSameSender(grid.header.game, piece.game);
      if (!interrupts) grids.push({ header: piece, rows: [], start: at, end: at });
    } else if (piece.type === "row") {
      if (grid && continues(grid, at, pieces, reading)) {
        grid.rows.push(piece);
        grid.end = at;
      } else grids.push({ header: null, rows: [piece], start: at, end: at });
    }
  }
  return grids.filter(({ header, rows }) => {
    if (header || rows.length > 1) return rows.length > 0;
    // One row in a sentence, or alone in a message, is a cheer.
    const [{ inText, game }] = rows;
    const isCheer = (inText || game.message !== null) && !isSoleGuess(rows[0], reading);
    if (isCheer)
      reading.notes.at(game.line, "Took a row of squares with no score as talk, on LINES.");
    return !isCheer;
  });
}

/** A grid's game, with any words that stand beside its rows. */
function readGrid(grid: Grid, answer: string | null, reading: Reading): GameRecord {
  const { header, rows } = grid;
  const { game } = header ?? rows[0];
  // A name before every row is the speaker's. People often hide the winning word.
  const sides = [rows.map(({ after }) => after), rows.map(({ before }) => before)]
    .map((words) => words.map((word, i) => word ?? (isWin(rows[i].pattern) ? answer : null)))
    .filter((words) => words.length === 1 || new Set(words).size > 1);
  const beside = sides.find((words) => !words.includes(null)) as string[] | undefined;
  const isCheer = rows.length === 1 && rows[0].inText && !isSoleGuess(rows[0], reading);
  const guesses = isCheer ? null : (beside ?? null);
  // Without a header, the word before the first row's colon is a guess or a name.
  const mayBeName = game.spoken && !header;
  if (!guesses && sides.some((words) => words.slice(Number(mayBeName), -1).some(Boolean))) {
    reading.notes.at(game.line, "Used only the colours where not every row has a word, on LINES.");
  }
  const isGuess = mayBeName && game.message === null && guesses?.[0] === rows[0].before;
  const player = isGuess ? null : game.player;
  const labels = { player, date: game.date, puzzle: header?.puzzle ?? game.puzzle };
  const { score = null, hard = false } = header ?? {};
  const patterns = rows.map(({ pattern }) => pattern);
  return { ...labels, line: game.line, guesses, patterns, answer, score, hard };
}

function offersFor(grid: Grid, pieces: readonly Piece[], reading: Reading): Offer[] {
  const { start, end, rows, header } = grid;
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
  const isRemark = (at: number): boolean => pieces[at]?.type === "text" && !lineAt(at);
  const after = range(end + 1, end + 2 + MAX_REMARKS).find((at) => !isRemark(at))!;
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
    const lines = places.map(lineAt).filter((line) => line !== null);
    if (lines.length === 0 || lines.length < places.length) return [];
    const [first] = lines;
    const words = recordOf({ ...first, turns: lines.flatMap(({ turns }) => turns) }, reading);
    const isMessage = first.message !== game.message;
    const standsAlone = isMessage || (lines.length === 1 && first.marked);
    const offer = { places, words, where, standsAlone };
    const isSaid = isMessage || (first.spoken && first.player !== null);
    if (!isSaid || where === "between" || first === game) return offer;
    // What is said apart is talk if it comes first, or is short enough to fit by chance.
    return places[0] > end && rows.length > 2 ? { ...offer, where: "near" } : [];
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

function isAsLong({ words }: Offer, { patterns }: GameRecord): boolean {
  return words.guesses!.length === patterns!.length && patterns!.length > 1;
}

/** How many of three signs show that words were meant for a grid that has none. */
function signsFor(offer: Offer, record: GameRecord, reading: Reading): number {
  if (record.guesses || offer.standsAlone) return 0;
  const isUnder = offer.where === "under" && offer.words.guesses!.length > 1;
  return sum([isAsLong(offer, record), isUnder, resembles(record, offer.words, reading)], Number);
}

function joined({ words }: Offer, record: GameRecord): GameRecord {
  return { ...record, guesses: words.guesses, answer: record.answer ?? words.answer };
}

/** Each grid's game. The places of the pieces that go into them are added to `taken`. */
export function readGrids(pieces: readonly Piece[], taken: Set<number>, reading: Reading): Found[] {
  const grids = gridsOf(pieces, reading);
  const records = grids.map((grid) => {
    const { start, end } = grid;
    for (const at of range(start, end + 1)) if (pieces[at].type !== "text") taken.add(at);
    const next = pieces[end + 1] as Piece | undefined;
    const names = next?.type === "text" && next.game.turns.length <= next.game.strays.length;
    const answer = names && isSameSender(pieces[start].game, next.game) ? next.game.answer : null;
    if (answer !== null) taken.add(end + 1);
    return readGrid(grid, answer, reading);
  });
  const offers = grids.map((grid) => offersFor(grid, pieces, reading));

  /** Gives each grid the first free offer that passes a test. */
  function* take(test: (offer: Offer, record: GameRecord) => boolean): Generator<[Offer, number]> {
    for (const [i, { start }] of grids.entries()) {
      const isFree = (at: number): boolean => at === start || !taken.has(at);
      const offer = offers[i].find((one) => one.places.every(isFree) && test(one, records[i]));
      if (!offer) continue;
      for (const at of offer.places) taken.add(at);
      offers[i] = [];
      yield [offer, i];
    }
  }
  const holds = (record: GameRecord): boolean => !("reason" in settle(record, reading));
  const fits = (offer: Offer, record: GameRecord): boolean =>
    record.guesses
      ? String(record.guesses) === String(offer.words.guesses)
      : isAsLong(offer, record) && (offer.where === "between" || holds(joined(offer, record)));
  const isMeant = (offer: Offer, record: GameRecord): boolean =>
    signsFor(offer, record, reading) > 1 && (offer.where === "under" || holds(record));

  // Every grid gets the words that fit it before any gets words that don't.
  for (const [offer, i] of take(fits)) {
    records[i] = joined(offer, records[i]);
    if (offer.where !== "between") reading.notes.at(offer.words.line, JOINED);
  }
  for (const [{ words }] of take(isMeant)) reading.notes.at(words.line, MISFIT);
  for (const [i, record] of records.entries()) {
    const apart = offers[i]
      .filter(({ places: [at] }) => !taken.has(at) && pieces[at].game.message === null)
      .find((offer) => signsFor(offer, record, reading) > 0);
    if (apart) reading.notes.at(apart.words.line, APART);
  }
  return records;
}

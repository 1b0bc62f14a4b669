// Keeps the share text of one game, by the names in its headers, and each share only once.
import { groups, sort } from "d3-array";
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { option, remedy } from "../../text/message.ts";
import { count } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { listed, type Notes, onLines } from "../notes.ts";
import { nameKey } from "./labels.ts";
import { type Found, isShare, type Share } from "./record.ts";

/** People share a puzzle within about this many days of each other. */
const MAX_DAYS_APART = 30;

/** What shares call the games that the built-in lists stand for, where that is not Wordle. */
const OWN_GAMES: Readonly<Record<string, RegExp>> = {
  spanish: /palabra|espa[nñ]ol|\bes$/,
  french: /\bmot\b|wordle ?fr/,
  portuguese: /\bterm ?o|letreco/,
  dutch: /woordle/,
  primel: /primel/,
};

const keyOf = (name: string): string => nameKey(name.replace(/\p{P}/gu, " "));

/** The games that headers name, with the commonest first. */
function gamesIn(shares: readonly Share[]): { key: string; name: string; own: Share[] }[] {
  const named = shares.filter(({ share }) => share.name !== null);
  const numbers = named.flatMap(({ share, puzzle }) => (share.name === "Wordle" && puzzle) || []);
  // "Phew Wordle 1,729" is Wordle, unless its number is far from Wordle's, as a themed game's is.
  const isNear = ({ puzzle }: Share): boolean =>
    !puzzle || !numbers.length || numbers.some((one) => Math.abs(one - puzzle) < MAX_DAYS_APART);
  const gameOf = (one: Share): string => keyOf(one.share.name!);
  const games = groups(named, (one) =>
    gameOf(one).endsWith(" wordle") && isNear(one) ? "wordle" : gameOf(one),
  );
  return sort(games, ([, own]) => -own.length).map(([key, own]) => {
    return { key, name: key === "wordle" ? "Wordle" : own[0].share.name!, own };
  });
}

/**
 * What was found of the game that is asked for, or else of the list's own, of Wordle, or of the
 * commonest. A record that names no game is of that usual one. It also gives the names, that game's first.
 */
export function chooseGame(
  found: Found[],
  { builtIn }: Lexicon,
  notes: Notes,
  asked?: string,
): [Found[], string[]] {
  const games = gamesIn(found.filter(isShare));
  const fitting = games.filter(({ own }) => own.some(({ share }) => !share.isForeign));
  const wordle = games.find(({ key }) => key === "wordle");
  const listsOwn = fitting.find(({ key }) => OWN_GAMES[builtIn ?? ""]?.test(key));
  const usual = listsOwn ?? (wordle && fitting.includes(wordle) ? wordle : (fitting[0] ?? wordle));
  const key = keyOf(asked ?? "");
  const partly = games.find((one) => ` ${one.key} `.includes(` ${key} `));
  const chosen = asked === undefined ? usual : (games.find((one) => one.key === key) ?? partly);
  const others = games.filter((one) => one !== chosen);
  const names = listed(others.map(({ name }) => quote(name)));
  const game = option("game");
  if (asked !== undefined && !chosen) {
    const problem = `no header in it names the game ${quote(asked)}.`;
    const instead = names ? remedy`Give ${game} one of ${names}.` : remedy`Leave out ${game}.`;
    throw new InputError({ problem, remedy: instead });
  }
  const own = new Set<Found>(chosen?.own);
  const isOpen = (one: Found): boolean => !isShare(one) || !(one.share.name ?? one.share.isForeign);
  const isKept = (one: Found): boolean => own.has(one) || (chosen === usual && isOpen(one));
  const skipped = found.flatMap((one) => (isKept(one) ? [] : one.line));
  if (skipped.length > 0) {
    const shares = `${count(skipped.length, "share")} of another game on ${onLines(new Set(skipped))}`;
    const problem = `Skipped ${shares}: ${names || "the rows are not of this game's shape"}.`;
    notes.add(names ? { problem, remedy: remedy`Choose the game with ${game}.` } : problem);
  }
  return [found.filter(isKept), [chosen, ...others].flatMap((one) => one?.name ?? [])];
}

/** Where a player shared one game twice, the share that tells more is kept, or else the first. */
export function withoutReposts(found: readonly Found[], notes: Notes): Found[] {
  const detailOf = ({ patterns, guesses }: Share): number => (guesses ? 2 : patterns ? 1 : 0);
  const [seen, reposts] = [new Set<string>(), new Set<Found>()];
  for (const share of sort(found.filter(isShare), (one) => -detailOf(one))) {
    const { player, puzzle, date, score, patterns, guesses, line } = share;
    if (player === null || (puzzle ?? date) === null) continue;
    const game = `${nameKey(player)} ${puzzle ?? date} ${score?.guesses}`;
    const keys = [game, `${game} ${patterns}`, `${game} ${patterns} ${guesses}`];
    if (seen.has(keys[detailOf(share)])) {
      reposts.add(share);
      notes.at(line, "Skipped LINES, as a repost of the same game.");
    }
    for (const key of keys) seen.add(key);
  }
  return found.filter((one) => !reposts.has(one));
}

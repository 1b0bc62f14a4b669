import { groups } from "d3-array";
import { InputError } from "../../game/input-error.ts";
import type { LeftOut, PlayedGame } from "../../game/played-game.ts";
import { normalise } from "../../game/spelling.ts";
import { option, remedy } from "../../text/message.ts";
import { quote } from "../../text/quote.ts";
import { listed, type Notes } from "../notes.ts";
import { tidy } from "../text.ts";
import { asPlayer } from "./labels.ts";

const keyOf = (name: string): string => normalise(asPlayer(tidy(name)) ?? "");

/** Spells each player's name one way, and keeps only the games of the one who is asked for. */
export function byPlayer<T extends PlayedGame | LeftOut>(
  games: readonly T[],
  asked: string | undefined,
): T[] {
  const names = new Map<string, string>();
  const named = games.map((game) => {
    if (!game.player) return game;
    const key = keyOf(game.player);
    if (!names.has(key)) names.set(key, game.player);
    return { ...game, player: names.get(key) };
  });
  if (asked === undefined) return named;
  const player = names.get(keyOf(asked));
  // A game that was left out may be theirs, if it is no one else's.
  if (player)
    return named.filter((game) => (game.player ?? ("reason" in game && player)) === player);
  const players = [...names.values()].map((name) => quote(name));
  if (players.length === 0) {
    const problem = `it names no players, and so no ${quote(asked)}.`;
    throw new InputError({ problem, remedy: remedy`Leave out ${option("player")}.` });
  }
  throw new InputError({
    problem: `it has no games by ${quote(asked)}.`,
    remedy: remedy`Give ${option("player")} one of ${listed(players)}.`,
  });
}

export function noteRepeats(games: readonly PlayedGame[], notes: Notes): void {
  const known = games.filter(({ player, puzzle }) => player !== null && puzzle !== null);
  for (const [, [, ...repeats]] of groups(known, ({ player, puzzle }) => `${puzzle} ${player}`)) {
    for (const { line } of repeats) {
      notes.at(
        line,
        "A player has a second game of one puzzle on LINES. Both count, but only the first does head to head.",
      );
    }
  }
}

import { Game } from "../../src/game/game.ts";
import { available, flagsOf, lexiconOf, ORIGINAL, picker } from "./lists.ts";
import { check, profile, scratchFile } from "./measure.ts";

const GAME = ["crane", "moist", "hable", "patch", "watch"];
const OPENERS = ["crane", "slate", "adieu", "audio", "stare"];
const GAMES = 1000;

/** A player with a few openers, who now and then tries any answer, and else guesses a candidate. */
function playHistory(): string[] {
  const lexicon = lexiconOf(ORIGINAL);
  const pick = picker(7);
  return Array.from({ length: GAMES }, () => {
    const game = new Game(lexicon, pick(lexicon.answers));
    game.guess(pick(OPENERS));
    while (game.state === "playing") {
      game.guess(pick(pick([lexicon.answers, game.candidates, game.candidates, game.candidates])));
    }
    const words = game.clues.map(({ guess }) => guess).join(" ");
    return game.state === "won" ? words : `${words} answer=${game.answer}`;
  });
}

export function benchReviews(): void {
  profile("One game, default list", ["review", ...GAME], 3);
  if (!available(ORIGINAL)) return;
  profile("One game, 2,315 list", ["review", ...GAME, ...flagsOf(ORIGINAL)], 3);
  const args = [
    "review",
    "--games",
    scratchFile("games.txt", playHistory()),
    "--time-limit",
    "0",
    "--json",
  ];
  const stdout = profile("1,000 games, 2,315 list", [...args, ...flagsOf(ORIGINAL)]);
  check("Games reviewed", JSON.parse(stdout).games.length, GAMES);
}

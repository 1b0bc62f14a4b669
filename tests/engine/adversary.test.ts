import fc from "fast-check";
import { expect, test } from "vitest";
import { solveAdversary } from "../../src/app/adversary.ts";
import { Context } from "../../src/app/context.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { Game } from "../../src/game/game.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { whyIllegal } from "../../src/game/mode.ts";
import { hasShared } from "../shared.ts";
import { lexicons, original, weighted } from "../support/lists.ts";
import { plainReply, plainShortest } from "../support/plain-variants.ts";

const host = "adversary";
const solve = (lexicon, request) =>
  solveAdversary(Context.open(lexicon, ownThread(2 ** 20)), { host, ...request });

test("a win is as short as any, whatever the weights, and its colours are the host's", async () => {
  const lists = lexicons({ answers: 12, guesses: 4, alphabet: "abcde" });
  const agrees = async (lexicon, mode) => {
    const { status, length, path, patterns } = await solve(lexicon, { mode });
    const isLegal = (guess, clues) => whyIllegal(lexicon, guess, clues, mode) === null;
    expect([status, length]).toEqual(["proved", plainShortest(lexicon, isLegal)]);
    let candidates = lexicon.answers;
    const replies = path.map(
      (guess) => ([, candidates] = plainReply(lexicon, guess, candidates))[0],
    );
    expect(patterns).toEqual(replies);
    expect(replies.at(-1)).toMatch(/^G+$/);
  };
  const modes = fc.constantFrom("normal", "hard");
  await fc.assert(fc.asyncProperty(fc.oneof(lists, weighted(lists)), modes, agrees), {
    seed: 1,
    numRuns: Number(process.env.RUNS ?? 40),
  });
});

test("a round has no answer and no limit, and is won only when one word is left", () => {
  const answers = [..."bcfhmprs"].map((letter) => `${letter}at`);
  const lexicon = new Lexicon({ answers });
  const game = new Game(lexicon, null, { host });
  expect(answers.map((word) => game.guess(word).pattern)).toEqual([...Array(7).fill("BGG"), "GGG"]);
  expect([game.state, game.answer, game.maxGuesses]).toEqual(["won", null, Infinity]);
  expect(() => new Game(lexicon, "bat", { host })).toThrow("has no answer");
  expect(() => new Game(lexicon, null, { host: "evil" })).toThrow('"evil" is not a host');
});

test("given words are played first, and must be possible", async () => {
  const lexicon = new Lexicon({ answers: ["bat", "cat", "hat"] });
  expect((await solve(lexicon, { opening: "hat hat" })).path.slice(0, 2)).toEqual(["hat", "hat"]);
  expect(await solve(lexicon, { opening: "bat cat hat" })).toMatchObject({ length: 3 });
  await expect(solve(lexicon, { opening: "bat cat hat bat" })).rejects.toThrow("HAT has won");
  await expect(solve(lexicon, { clues: ["bat=GGG"] })).rejects.toThrow("gives BAT=BGG, not GGG");
});

test.skipIf(!hasShared)("the 2,315 answers take four guesses", async () => {
  const lexicon = original();
  expect(await solve(lexicon)).toMatchObject({ status: "proved", length: 4 });
  const game = new Game(lexicon, null, { host });
  game.guess("pleat");
  expect(game.candidates).toHaveLength(263);
});

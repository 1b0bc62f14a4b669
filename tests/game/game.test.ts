import { expect, test } from "vitest";
import { Game } from "../../src/game/game.ts";
import { InputError } from "../../src/game/input-error.ts";
import { Lexicon } from "../../src/game/lexicon.ts";

const lexicon = new Lexicon({ answers: ["blank", "plant", "three"], guesses: ["crane", "spilt"] });

test("a guess is coloured, and narrows the candidates", () => {
  const game = new Game(lexicon, "plant");
  expect(game.guess(" CRANE ")).toEqual({ accepted: true, guess: "crane", pattern: "BBGGB" });
  expect(game.candidates).toEqual(["blank", "plant"]);
  expect(game.state).toBe("playing");
});

test.each([
  ["zzzzz", /not in the dictionary/],
  ["cran", /5 letters/],
  ["spilt", /hard mode: letter 3 must be A/],
])("%s is refused, and costs no turn", (guess, reason) => {
  const game = new Game(lexicon, "plant", { mode: "hard" });
  game.guess("crane");
  expect(game.guess(guess)).toEqual({ accepted: false, reason: expect.stringMatching(reason) });
  expect(game.clues).toHaveLength(1);
});

test.each([
  ["plant", "won"],
  ["blank", "lost"],
])("with %s as the sixth guess, the game is %s and takes no more", (last, state) => {
  const game = new Game(lexicon, "plant");
  for (let turn = 1; turn < 6; turn++) game.guess("crane");
  game.guess(last);
  expect(game.state).toBe(state);
  expect(game.guess("plant").accepted).toBe(false);
});

test("the guess limit can be changed", () => {
  const game = new Game(lexicon, "plant", { maxGuesses: 1 });
  game.guess("crane");
  expect(game.state).toBe("lost");
});

test("the answer must be on the list, and the limit a whole number", () => {
  expect(() => new Game(lexicon, "crane")).toThrow(InputError);
  expect(() => new Game(lexicon, "plant", { maxGuesses: 0 })).toThrow(InputError);
});

import { inspect } from "node:util";
import { expect, it } from "vitest";
import * as library from "../../src/index.ts";
import { scratch } from "../support/cli.ts";

const { Game, InputError, Lexicon } = library;
const lexicon = new Lexicon({ answers: ["blank", "plant", "three"], guesses: ["crane", "spilt"] });
const { path } = scratch();
const clues = ["crane=BBGGB"];

const failureOf = async (call) => {
  try {
    await call();
    return null;
  } catch (error) {
    return error;
  }
};

/** Each export, with arguments that work. */
const CALLS = {
  builtInList: [library.builtInList, "all"],
  readWordList: [library.readWordList, "lemon", { name: "a", length: 5, column: "word" }],
  Lexicon: [(lists) => new Lexicon(lists), { answers: ["cat"], guesses: ["dog"], fold: "" }],
  find: [(word) => lexicon.find(word), "crane"],
  Game: [(...args) => new Game(...args), lexicon, "plant", { mode: "hard", maxGuesses: 6 }],
  guess: [(word) => new Game(lexicon, "plant").guess(word), "crane"],
  patternOf: [library.patternOf, "crane", "plant"],
  candidatesAfter: [library.candidatesAfter, lexicon, clues, ["plant"]],
  whyIllegal: [library.whyIllegal, lexicon, "plant", clues, "hard"],
  bucketsOf: [library.bucketsOf, lexicon, "plant", clues],
  rankOpeners: [library.rankOpeners, lexicon, { top: 1 }],
  rankGuesses: [library.rankGuesses, lexicon, clues, { mode: "hard" }],
  simulate: [library.simulate, lexicon, "hopeful", { opener: "crane", seed: 1, maxGuesses: 6 }],
  solve: [
    library.solve,
    lexicon,
    {
      clues,
      opening: ["plant"],
      top: 1,
      tree: path("tree"),
      threads: 1,
      memo: 1,
      timeLimit: 1,
      signal: new AbortController().signal,
    },
  ],
  review: [library.review, lexicon, "crane", { answer: "plant" }],
  checkTree: [library.checkTree, lexicon, "crane,plant", { clues, top: 1 }],
  writeReport: [
    library.writeReport,
    lexicon,
    {
      out: path("out"),
      words: ["crane"],
      exact: "none",
      name: "a",
      strategies: [],
      sections: [],
      open: false,
    },
  ],
};

/** Of no type that any argument or option has. */
const JUNK = [Symbol("junk"), 7n, NaN, [null], [{}], [, "crane"]]; // eslint-disable-line no-sparse-arrays

it.each(Object.entries(CALLS))(
  "%s refuses junk in any place with an InputError",
  async (name, [call, ...args]) => {
    expect(await failureOf(() => call(...args))).toBeNull();
    const isOptions = (value) => value.constructor === Object;
    const variants = args.flatMap((value, i) =>
      JUNK.flatMap((junk) => [
        // A number in that place is the index that `map` passes.
        ...(name === "rankOpeners" && i === 1 && typeof junk === "number"
          ? []
          : [args.with(i, junk)]),
        ...(isOptions(value) ? Object.keys(value) : []).map((key) =>
          args.with(i, { ...value, [key]: junk }),
        ),
      ]),
    );
    for (const given of [...variants, [], [null], [{}]]) {
      const error = await failureOf(() => call(...given));
      expect(error, inspect(given)).toBeInstanceOf(InputError);
      expect(error.message).not.toMatch(/--[a-z]|\[object/);
    }
  },
);

it.each([
  [
    () => library.solve(lexicon, { max_guesses: 4 }),
    undefined,
    /"max_guesses" is not an option.*maxGuesses/,
  ],
  [
    () => library.solve(lexicon, { maxGuesses: "4" }),
    "maxGuesses",
    /^"4" can't be the maxGuesses option/,
  ],
  [() => library.solve(lexicon, { clues: "crane=BBGGB" }), "clues", /an array of clues/],
  [
    () => library.solve(lexicon, { clues: ["crane=00230"] }),
    "clues",
    /"00230", which is not a pattern/,
  ],
  [
    () => library.solve(lexicon, { clues: ["zonal=BBBBB"] }),
    "clues",
    /give the lexicon's guesses a list/,
  ],
  [() => library.solve(lexicon, { clues: ["spilt=GGGGB"] }), "clues", /No answer fits SPILT=GGGGB/],
  [
    () => library.solve(lexicon, { opening: ["crane", "spilt"], mode: "hard" }),
    "opening",
    /SPILT can't be a fixed word in hard mode/,
  ],
  [() => library.rankOpenings(lexicon, { size: 5 }), "size", /from 2 to 4/],
  [() => library.rankOpenings(lexicon, { by: "bits" }), "by", /one of entropy, guesses/],
  [() => library.writeReport(lexicon, { opening: [["crane", 7]] }), "opening", /item 2/],
  [
    () => library.candidatesAfter(lexicon, [{ guess: "crane", pattern: "BBGG" }]),
    "clues",
    /4 colours/,
  ],
  [
    () => library.readWordList("cat\nlemon\n"),
    "length",
    /several lengths.*Choose one with the length option/,
  ],
  [
    () => library.review(lexicon, "crane spilt blank plant", { maxGuesses: 2 }),
    "maxGuesses",
    /Raise it with the maxGuesses option/,
  ],
  [() => library.solve(lexicon, { opening: "" }), "opening", /Give a word/],
  [() => library.simulate(lexicon, "lucky"), undefined, /"lucky" is not a strategy.*optimal/],
])("%s names the cause, and the option %s", async (call, option, message) => {
  const error = await failureOf(call);
  expect(error).toBeInstanceOf(InputError);
  expect([error.option, error.message]).toEqual([option, expect.stringMatching(message)]);
  expect(error.message.startsWith(error.problem)).toBe(true);
});

it("keeps what a strategy threw as the cause", async () => {
  const cause = new RangeError("Too far");
  const error = await failureOf(() =>
    library.simulate(
      lexicon,
      function mine() {
        throw cause;
      },
      { opener: "crane" },
    ),
  );
  expect(error.cause).toBe(cause);
  expect(error.message).toBe(
    'After CRANE=BBGGB in normal mode, with BLANK and PLANT left, the strategy "mine" threw an error: Too far.',
  );
});

// The two rules of reading a history: a game needs evidence, and every line is accounted for.
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInList, Lexicon } from "../../../src/index.ts";
import { readGames } from "../../../src/input/games.ts";
import { worded } from "../read.ts";
import { BLOCKS, FILES, type Form, type Game, isWon, patternsOf } from "./forms.ts";

const answers = builtInList("everyday");
const lexicon = new Lexicon({
  answers,
  guesses: builtInList("all"),
  familiar: builtInList("common"),
});
const read = (content: string) => readGames({ name: "games", content }, { lexicon, maxGuesses: 6 });

const RUNS = 60;
const NAMES = ["oscar", "nadia", "Beth", "Grace", "Ben Ode", "Zoë", "+44 7700 900123", "ana_77"];
const REMARKS = ["nice one!", "That was a hard one", "lol", "I got it in 4", "see you at 9:15"];
/** These would be games, but for the name before them. */
const WORDY_REMARKS = ["great start today", "never again", "about right", "lucky"];

const word = fc.nat(answers.length - 1).map((i) => answers[i]);
const anyGame = fc
  .record({
    words: fc.uniqueArray(word, { minLength: 2, maxLength: 7 }),
    player: fc.constantFrom(...NAMES),
    // No month has these numbers, so a date can be read only one way.
    day: fc.integer({ min: 13, max: 28 }),
    puzzle: fc.integer({ min: 200, max: 2000 }),
  })
  .map(({ words, day, ...labels }): Game => ({
    ...labels,
    guesses: words.slice(0, 6),
    answer: words.at(-1),
    date: `2026-03-${day}`,
  }));

function expected(game: Game, { keeps }: Form) {
  const all = { ...game, patterns: patternsOf(game) };
  const fields = ["guesses", "patterns", "player", "date", "puzzle"] as const;
  return {
    ...Object.fromEntries(fields.map((name) => [name, keeps.includes(name) ? all[name] : null])),
    length: game.guesses.length,
    won: isWon(game),
  };
}

/** The game with a letter missing from its first word. */
function mistyped(text: string, { guesses: [first] }: Game): string {
  return text.replace(new RegExp(`\\b${first}\\b(?!")|(?<=\\[\\s+")${first}`), first.slice(1));
}

test.each(Object.entries(FILES))(
  "%s: every game comes out, or is left out for its slip",
  (_, form) => {
    const entry = fc.record({
      game: anyGame,
      slips: fc.boolean().map((slips) => slips && form.keeps.includes("guesses")),
      remark: fc.option(fc.constantFrom(...REMARKS, ...WORDY_REMARKS), { freq: 2 }),
    });
    fc.assert(
      fc.property(anyGame, fc.array(entry, { maxLength: 6 }), (first, rest) => {
        const entries = [{ game: first, slips: false, remark: null }, ...rest];
        const texts = entries.flatMap(({ game, slips, remark }) => [
          ...(remark && form.say ? [form.say(remark, game)] : []),
          slips ? mistyped(form.write(game), game) : form.write(game),
        ]);
        const { games, leftOut } = read(form.join(texts));
        const [sound, slipped] = [false, true].map((is) =>
          entries.filter(({ slips }) => slips === is),
        );
        expect(games).toMatchObject(sound.map(({ game }) => expected(game, form)));
        expect(leftOut.map(({ reason }) => worded(reason))).toEqual(
          slipped.map(({ game }) => expect.stringContaining(`"${game.guesses[0].slice(1)}"`)),
        );
      }),
      { seed: 1, numRuns: RUNS },
    );
  },
);

test("in a mixed text, no game is invented, and each comes out or is named by its line", () => {
  const block = fc.record({
    game: anyGame,
    kind: fc.constantFrom(...Object.keys(BLOCKS), "typed", "slip", "remark"),
    remark: fc.constantFrom(...REMARKS),
  });
  fc.assert(
    fc.property(anyGame, fc.array(block, { maxLength: 7 }), (first, rest) => {
      const blocks = [{ game: first, kind: "words beside", remark: "" }, ...rest];
      const texts = blocks.map(({ game, kind, remark }) => {
        if (kind === "remark") return remark;
        return kind === "slip"
          ? mistyped(BLOCKS.typed.write(game), game)
          : BLOCKS[kind].write(game);
      });
      const lineOf = (i: number) => [...texts.slice(0, i), ""].join("\n\n").split("\n").length;
      const { games, leftOut, notes } = read(texts.join("\n\n"));
      const atLine = new Map(games.map((game) => [game.line, game]));
      const misfits = notes
        .map(worded)
        .filter((note) => note.startsWith("The words on"))
        .flatMap((note) => note.match(/\d+\b(?! more)/g).map(Number));
      for (const [i, { game, kind }] of blocks.entries()) {
        const line = lineOf(i);
        const found = atLine.get(line);
        atLine.delete(line);
        if (kind === "remark") expect(found).toBeUndefined();
        else if (kind === "slip") expect(leftOut.map((one) => one.line)).toContain(line);
        else if (found) expect(found).toMatchObject(expected(game, BLOCKS[kind]));
        // Words that nearly give the grid beside them are taken as a slip in that grid's words.
        else expect([kind, misfits]).toEqual(["typed", expect.arrayContaining([line])]);
      }
      expect([...atLine.values()]).toEqual([]);
      expect(leftOut).toHaveLength(blocks.filter(({ kind }) => kind === "slip").length);
    }),
    { seed: 1, numRuns: 5 * RUNS },
  );
});

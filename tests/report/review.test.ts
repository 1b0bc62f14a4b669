// What a player is told of a game, and of many.
import { buildSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Context } from "../../src/app/context.ts";
import { reviewDocument } from "../../src/app/review.ts";
import { solve } from "../../src/app/solve.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { chanceOf, weightOf } from "../../src/game/chance.ts";
import { familiarTo } from "../../src/game/familiar.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { MODES, whyIllegal } from "../../src/game/mode.ts";
import { positionAfter } from "../../src/game/position.ts";
import { spellerOf } from "../../src/game/speller.ts";
import { readGames } from "../../src/input/games.ts";
import { changeSentence, trendSentence } from "../../src/report/review/change-sentences.ts";
import { turnLines, verdictOf } from "../../src/report/review/game-sentences.ts";
import { shareText } from "../../src/report/review/share.ts";
import { changeOf, trendOf } from "../../src/study/review/change.ts";
import { overviewOf } from "../../src/study/review/overview.ts";
import { lexicons, small, weighted } from "../support/lists.ts";
import { bruteWins } from "../support/plain.ts";
import { record, review } from "../support/reviews.ts";

const speller = spellerOf(new Lexicon({ answers: ["crane"] }));
const family = new Lexicon({
  answers: ["batch", "latch", "match", "patch", "watch"],
  guesses: ["crane", "blimp", "whelp", "carry", "fuzzy"],
  familiar: ["crane", "blimp", "whelp", "carry", "fuzzy"],
});

/** As a browser keeps them. */
const stored = async (...args) => JSON.parse(JSON.stringify((await review(...args)).games));

async function told(lexicon, game, options) {
  const [reviewed] = await stored(lexicon, [game], options);
  const lines = turnLines(speller, reviewed);
  return {
    verdict: verdictOf(speller, reviewed),
    skills: lines.map(({ skill }) => skill.text),
    lucks: lines.map(({ luck }) => luck?.text ?? null),
    notes: lines.map(({ note }) => note),
    words: lines.map(({ words }) => words),
  };
}

describe("in any game", () => {
  const games = [
    weighted(lexicons({ answers: 8, least: 4 })),
    fc.constantFrom(...MODES),
    fc.integer({ min: 2, max: 4 }),
    fc.array(fc.nat(), { minLength: 5, maxLength: 5 }),
  ];

  async function play(lexicon, mode, maxGuesses, pick, choose) {
    const answer = lexicon.answers[pick % lexicon.answers.length];
    const clues = [];
    while (clues.length < maxGuesses && clues.at(-1)?.guess !== answer) {
      const guess = await choose(clues);
      clues.push({ guess, pattern: lexicon.pattern(guess, answer) });
    }
    const played = record(clues.map(({ guess }) => guess).join(" "), answer);
    return (await stored(lexicon, [played], { mode, maxGuesses }))[0];
  }

  it("no word that `solve` advises is blamed", async () => {
    let costly = 0;
    const check = async (lexicon, mode, maxGuesses, picks) => {
      const context = Context.open(lexicon, ownThread(2 ** 20));
      const game = await play(lexicon, mode, maxGuesses, picks[4], async (clues) => {
        const { ranking, familiar, bestTry } = await solve(context, { clues, mode, maxGuesses });
        return ((picks[clues.length] % 2 ? familiar : null) ?? ranking[0] ?? bestTry).guess;
      });
      for (const { turn, skill } of turnLines(speller, game)) {
        expect(skill.text).toMatch(/^(Best|Best chance|Good|Only word left)$/);
        costly += Number(turn.cost - turn.familiarCost > 0.05);
      }
    };
    await fc.assert(fc.asyncProperty(...games, check), { seed: 4, numRuns: 150 });
    // These are the words that their cost alone would have blamed.
    expect(costly).toBeGreaterThan(0);
  });

  it("each fall in the chance of winning is as brute force has it", async () => {
    let falls = 0;
    const check = async (lexicon, mode, maxGuesses, picks) => {
      const legalAfter = (clues) =>
        lexicon.guesses.filter((word) => !whyIllegal(lexicon, word, clues, mode));
      const { turns } = await play(lexicon, mode, maxGuesses, picks[4], (clues) =>
        legalAfter(clues).at(picks[clues.length] % legalAfter(clues).length),
      );
      const brute = bruteWins(lexicon);
      turns.forEach(({ guess, judgement: { risk, better, hit } }, i) => {
        const position = positionAfter(lexicon, turns.slice(0, i), mode, maxGuesses);
        const { candidates, clues } = position;
        const chance = (word) => brute.after(position, word) / weightOf(lexicon, candidates);
        const [own, legal] = [chance(guess), legalAfter(clues)];
        const from = [legal.filter(familiarTo(lexicon, candidates)), legal]
          .map((words) => Math.max(...words.map(chance)))
          .find((best) => best - own >= 0.01);
        expect(risk && [risk.from, risk.to]).toEqual(
          from ? [expect.closeTo(from, 9), expect.closeTo(own, 9)] : null,
        );
        if (risk?.keeper) expect(chance(risk.keeper)).toBeCloseTo(from, 9);
        if (better && turns[i].judgement.saving >= 0.05)
          expect(chance(better)).toBeGreaterThanOrEqual(own);
        expect(hit).toBe(
          chanceOf(
            lexicon,
            candidates.filter((word) => word === guess),
            candidates,
          ),
        );
        falls += Number(risk !== null);
      });
    };
    await fc.assert(fc.asyncProperty(...games, check), { seed: 5, numRuns: 150 });
    expect(falls).toBeGreaterThan(20);
  });
});

describe("a game", () => {
  it("says where the chance of winning fell, and what the answer was", async () => {
    const game = await told(family, record("batch latch match", "watch"), { maxGuesses: 3 });
    expect(game.verdict).toMatch(/^The answer was WATCH\. \w+ put the win at risk/);
    expect(game.notes[1]).toBe(
      "Your chance of winning fell from 100% to 50%; BLIMP would have kept it.",
    );
  });

  it("blames no hint, and gives a forced guess neither skill nor luck", async () => {
    const [own, hinted] = await Promise.all(
      [[], ["fuzzy"]].map((hinted) => told(family, record("fuzzy blimp watch", null, { hinted }))),
    );
    expect(own.verdict).toContain("FUZZY was the main slip");
    expect(hinted).toMatchObject({
      skills: ["Hint", "Best", "Only word left"],
      notes: ["", "", ""],
    });
    expect(hinted.verdict).toMatch(/^Well played/);
    expect(hinted.lucks[2]).toBeNull();
  });

  it("never names a winning guess as a slip", async () => {
    const games = [record("fuzzy batch", null, { hinted: ["fuzzy"] })];
    const [game] = await stored(family, games);
    expect(game.turns[1].cost).toBeGreaterThan(0.2);
    expect(overviewOf([game]).costliest).toEqual([]);
    expect(verdictOf(speller, game)).toMatch(/^A bold guess paid off/);
  });

  it("names no slip that cost under 0.05", async () => {
    const weights = new Map([
      ["batch", 51],
      ["match", 49],
    ]);
    const lexicon = new Lexicon({ answers: ["batch", "match"], weights });
    expect(await told(lexicon, record("match batch"))).toMatchObject({
      verdict: expect.stringMatching(/^Well played/),
      notes: ["", ""],
    });
  });

  it("is perfect only if that is proved", async () => {
    const lexicon = small();
    const context = Context.open(lexicon, ownThread(2 ** 22));
    const [{ guess }] = (await solve(context, { maxGuesses: 9 })).ranking;
    const game = record(
      guess,
      lexicon.answers.find((word) => word !== guess),
    );
    const [proved, rough] = await Promise.all(
      [false, true].map((late) => told(lexicon, game, { late })),
    );
    expect([proved.verdict, proved.skills]).toEqual([
      expect.stringMatching(/^Perfectly/),
      ["Best"],
    ]);
    expect([rough.verdict, rough.skills]).toEqual([
      expect.stringMatching(/^Well played/),
      ["Good"],
    ]);
  });

  it("names the words left, unless the game is still going on", async () => {
    const [ended, open] = await Promise.all(
      [record("batch watch"), record("batch", "watch")].map((game) => told(family, game)),
    );
    expect([ended.words[0], open.words[0]]).toEqual(["Left: LATCH, MATCH, PATCH, WATCH", ""]);
  });

  it("adds nothing to the document", async () => {
    const history = await review(family, [record("batch watch", null, { hinted: ["batch"] })]);
    expect(JSON.stringify(reviewDocument(history, String))).not.toMatch(/hinted|judgement/);
  });

  it.each([
    ["crane batch watch", { puzzle: 1729, hard: true }, "Guesswork 1,729 3/3*"],
    ["crane batch latch", {}, "Guesswork X/3"],
  ])("shares %s with no word in it, as a grid that is read back", async (words, more, header) => {
    const [game] = await stored(family, [record(words, "watch", more)], { maxGuesses: 3 });
    const content = shareText(game, 3);
    expect(content.split("\n").slice(0, 4)).toEqual([
      header,
      "",
      "🟨⬛🟨⬛⬛ 5 left",
      "⬛🟩🟩🟩🟩 4 left",
    ]);
    const { games } = readGames({ name: "x", content }, { lexicon: family, maxGuesses: 3 });
    const { patterns, solved, puzzle } = game;
    expect(games).toMatchObject([
      { patterns, won: solved, puzzle, guesses: null, hard: !!more.hard },
    ]);
  });
});

describe("the one change", () => {
  const changeIn = async (lines, more, habit) =>
    changeOf(
      await stored(
        family,
        lines.map((line) => record(line, null, more)),
      ),
      habit,
    );
  const times = (n, line) => Array(n).fill(line);

  it.each([
    [
      "opener",
      "fuzzy blimp watch",
      /^Open with \w+ instead of FUZZY\. That would save you about 1\.0 guesses a game\.$/,
    ],
    [
      "clues",
      "crane carry blimp watch",
      /grey letter.*after CRANE, with 5 words left, BLIMP was better than CARRY\.$/,
    ],
    ["caution", "crane whelp blimp batch", /^Go for the win sooner/],
  ])("for a fault of the %s kind is named", async (_, line, sentence) => {
    expect(
      changeSentence(speller, await changeIn(times(5, line), { hinted: ["crane", "whelp"] })),
    ).toMatch(sentence);
  });

  it("is to hope later, for a player who tries look-alikes in turn", async () => {
    const change = await changeIn(times(5, "crane batch latch match watch"), { hinted: ["crane"] });
    expect(change).toMatchObject({ kind: "hope", games: 5 });
    expect(changeSentence(speller, change)).toMatch(/^Don't hope too early.*BLIMP was better than/);
  });

  it("is a second word, and names it if it is a habit", async () => {
    const lexicon = small();
    const { answers } = lexicon;
    const [{ guess }] = (await solve(Context.open(lexicon, ownThread(2 ** 22)), {})).ranking;
    const lines = answers
      .filter((word, i) => i % 4 === 0 && word !== guess)
      .map((word) => `${guess} fuzzy ${word}`);
    const { games, habit } = await review(
      lexicon,
      lines.map((line) => record(line)),
    );
    expect(changeSentence(speller, changeOf(games))).toMatch(/^Take longer over your second word/);
    expect(changeSentence(speller, changeOf(games, habit))).toContain(
      "instead of always playing FUZZY",
    );
  });

  it("is none for hints, an accident or an opener that was given up, and waits for enough games", async () => {
    const [bad, good] = ["fuzzy blimp watch", "blimp watch"];
    const changes = await Promise.all([
      changeIn(times(5, bad), { hinted: ["fuzzy"] }),
      changeIn([...times(4, good), bad]),
      changeIn([...times(5, bad), ...times(10, good)]),
      changeIn(times(4, bad)),
    ]);
    expect(changes.map(({ kind }) => kind)).toEqual(["none", "none", "none", "too-few"]);
    expect(changeSentence(speller, changes[3])).toContain("needs one more");
  });
});

it("follows skill and luck in order of time, and tells a change from chance", async () => {
  const dated = (line, from) =>
    [0, 1, 2, 3, 4, 5].map((i) => record(line, null, { date: `2026-03-${from + i}` }));
  const games = await stored(family, [
    ...dated("blimp watch", 20),
    ...dated("fuzzy blimp watch", 10),
  ]);
  const trend = trendOf(games);
  expect(trend.points[0]).toMatchObject({ index: 6, cost: 1, meanCost: 1 });
  expect(trend.points[11]).toMatchObject({ index: 5, cost: 0, meanCost: 0.4 });
  expect(trendSentence(trend)).toMatch(/^Your choices are getting better\. In your last 6 games/);
  expect(
    trendSentence(trendOf(games.map((game, i) => ({ ...game, date: null, puzzle: (i * 2) % 11 })))),
  ).toMatch(/no clear change/);
  expect(trendSentence(trendOf(games.slice(0, 3)))).toContain("That is seven more");
});

it("needs no chart library to show a game, share it or advise", () => {
  const files = ["game-view.tsx", "share.ts", "change-sentences.ts"];
  const { metafile } = buildSync({
    entryPoints: files.map((file) => `src/report/review/${file}`),
    ...{ bundle: true, write: false, metafile: true, outdir: "unused" },
  });
  expect(Object.keys(metafile.inputs).filter((path) => /vega|chart/.test(path))).toEqual([]);
});

import { mean } from "d3-array";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { leagueOf } from "../../src/study/review/league.ts";
import { marginsOf } from "../../src/study/review/margin.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { wantsDailyList } from "../../src/study/review/calendar.ts";
import { daily, everyday, small } from "../support/lists.ts";
import { leagueChart } from "../../src/report/review/league-charts.ts";
import {
  leadOf,
  leagueKey,
  monthsOf,
  skillSentence,
  standingColumns,
} from "../../src/report/review/league-sentences.ts";

/** A score of 7 is a loss. */
const game = (player, score, more = {}) => ({
  ...{ player, date: null, puzzle: null, answer: null, turns: [], unfinished: false },
  ...{ solved: score < 7, length: Math.min(score, 6), ...more },
});
const season = (player, scores, more = {}) =>
  scores.map((score, puzzle) => game(player, score, { puzzle, ...more }));
const league = (...games) => leagueOf(games.flat(), 6);

describe("margins", () => {
  it.each([
    [2, 12.706],
    [5, 2.776],
    [6, 2.571],
    [11, 2.228],
    [121, 1.98],
  ])("of %i values use Student's t of %f", (n, t) => {
    const sample = Array.from({ length: n }, (_, i) => i);
    const standardError = Math.sqrt((n + 1) / 12);
    expect(marginsOf([sample])[0] / standardError).toBeCloseTo(t, 2);
  });

  it("share one spread, so that equal scores are no certainty", () => {
    const [even, uneven, none] = marginsOf([[4, 4], [3, 5], []]);
    expect(even).toBeCloseTo(4.303 * Math.sqrt(1 / 2));
    expect([uneven, none]).toEqual([even, null]);
    expect(marginsOf([[4, 4], [3]])).toEqual([null, null]);
  });
});

describe("a league", () => {
  it("needs several players", () => {
    expect(league(season("Ana", [3, 4]))).toBeNull();
    expect(league(game("Ana", 3), game(null, 4)).players).toHaveLength(2);
  });

  it("counts a loss as 7, skips unfinished games, and puts those with few games last", () => {
    const { players } = league(
      game("Cy", 1),
      season("Ben", [4, 4, 4, 4, 7]),
      season("Ana", [3, 4, 3, 4, 3]),
      game("Ana", 7, { length: 1, unfinished: true }),
    );
    expect(players).toMatchObject([
      { player: "Ana", games: 5, losses: 0, mean: 3.4, cost: null },
      { player: "Ben", games: 5, losses: 1, mean: 4.6 },
      { player: "Cy", games: 1, mean: 1 },
    ]);
  });

  it.each([
    [{ puzzle: 9, date: "2026-03-01" }, { puzzle: 9, date: "2026-03-02" }, 1],
    [{ puzzle: 9, date: "2026-03-01" }, { puzzle: 8, date: "2026-03-01" }, 0],
    [{ date: "2026-03-01" }, { date: "2026-03-01" }, 1],
    [{ date: "2026-03-01", puzzle: 9 }, { date: "2026-03-01" }, 1],
    [{ answer: "plant" }, { answer: "plant" }, 1],
    [{ answer: "plant", puzzle: 9 }, { answer: "plant" }, 1],
    [{ date: "2026-03-01", answer: "plant" }, { date: "2026-03-01", answer: "giant" }, 0],
    [{}, {}, 0],
  ])("sets %j against %j in %i puzzles", (one, other, puzzles) => {
    expect(league(game("Ana", 3, one), game("Ben", 4, other)).headToHead).toHaveLength(puzzles);
  });

  it("agrees with a plain count", () => {
    const scores = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(scores, scores, (ana, ben) => {
        const { players, headToHead } = league(season("ana", ana), season("ben", ben));
        const [own, other] = players.map(({ player }) => ({ ana, ben })[player]);
        expect(players.map((row) => row.mean)).toEqual([mean(own), mean(other)]);
        expect(headToHead).toEqual([
          {
            player: players[0].player,
            opponent: players[1].player,
            puzzles: Math.min(own.length, other.length),
            wins: own.filter((score, i) => score < other[i]).length,
            ties: own.filter((score, i) => score === other[i]).length,
            losses: own.filter((score, i) => score > other[i]).length,
          },
        ]);
      }),
      { seed: 1 },
    );
  });

  it.each([
    [[3, 4, 3, 4, 3], "Ana and Ben share the lead"],
    [[3, 4, 3, 4, 4], "Ben is 0.20 behind, which could still be chance"],
    [[5, 6, 5, 6, 5], "Ben is 2.00 behind, which is more than chance would explain"],
    [[2], "no one else has 5 games yet"],
  ])("tells a lead over %j from chance", (scores, text) => {
    const both = league(season("Ana", [3, 4, 3, 4, 3]), season("Ben", scores));
    expect(leadOf(both).text).toContain(text);
  });

  it("tells the skilful from the lucky", () => {
    const both = league(
      season("Ana", [4, 4], { turns: [{ cost: 0.1, luck: -0.9 }] }),
      season("Ben", [3, 3], { turns: [{ cost: 0.6, luck: 0.6 }] }),
    );
    expect(leadOf(both).headline).toBe("Ben leads the league");
    expect(skillSentence(both)).toMatch(/^Ana is the most skilful.* Ben has had the most luck/);
  });
});

describe("streaks", () => {
  const streaksIn = (...games) =>
    Object.fromEntries(
      league(...games).players.map((row) => [row.player, [row.currentStreak, row.longestStreak]]),
    );

  it("agree with a plain count, by puzzles or by dates, in any order", () => {
    // A score of 0 is a day that was missed.
    const scores = fc.array(fc.constantFrom(0, 3, 3, 3, 7), { minLength: 12, maxLength: 12 });
    const check = (own, isDated) => {
      const label = (i) =>
        isDated
          ? { date: new Date(Date.UTC(2024, 1, 24 + i)).toJSON().slice(0, 10) }
          : { puzzle: i };
      const games = own.flatMap((score, i) => (score ? game("Ana", score, label(i)) : []));
      const runs = own
        .join("")
        .replace(/0$/, "")
        .split(/[07]/)
        .map(({ length }) => length);
      expect(streaksIn(games.reverse(), game("Ben", 3, label(11))).Ana).toEqual([
        runs.at(-1),
        Math.max(...runs),
      ]);
    };
    fc.assert(
      fc.property(
        scores.filter((own) => own.some(Boolean)),
        fc.boolean(),
        check,
      ),
      { seed: 2 },
    );
  });

  it("go by the puzzle where a game is posted late, and by the date where its number is a typo", () => {
    const on = (player, day, puzzle) => game(player, 3, { date: `2026-03-${day}`, puzzle });
    expect(
      streaksIn(
        [on("Ana", 14, 1729), on("Ana", 16, 1730), on("Ana", 16, 1731)],
        [on("Ben", 14, 1729), on("Ben", 15, 17300), on("Ben", 16, null)],
        game("Cy", 3),
      ),
    ).toEqual({ Ana: [3, 3], Ben: [3, 3], Cy: [null, null] });
  });

  it("count only the first try at a puzzle", () => {
    const again = game("Ana", 1, { puzzle: 1 });
    expect(streaksIn(season("Ana", [3, 7, 3]), again, game("Ben", 3)).Ana).toEqual([1, 1]);
  });
});

describe("months", () => {
  it("date a game by its number where the others show the numbering", () => {
    const both = league(
      game("Ana", 3, { date: "2026-03-31", puzzle: 1746 }),
      game("Ben", 5, { puzzle: 1747 }),
      game("Ana", 4, { date: "2026-04-01" }),
      game("Ben", 2),
    );
    expect(both.months.map(({ month, player, mean }) => [month, player, mean])).toEqual([
      ["2026-03", "Ana", 3],
      ["2026-04", "Ana", 4],
      ["2026-04", "Ben", 5],
    ]);
    expect(monthsOf(both).map(([name]) => name)).toEqual(["March 2026", "April 2026"]);
    expect(leagueKey(both, 6)).toContain("1 game has no date");
  });

  it("are not made up from numbers alone, nor shown where one would repeat the league", () => {
    expect(league(season("Ana", [3, 4]), season("Ben", [3])).months).toEqual([]);
    const date = "2026-03-01";
    expect(monthsOf(league(game("Ana", 3, { date }), game("Ben", 3, { date })))).toEqual([]);
  });
});

it.each([
  [[2, 6], false],
  [[3, 4, 3, 4, 3], true],
])("shows the margin of %j only if it fits the scale", (scores, isShown) => {
  const both = league(season("Ana", scores), season("Ben", scores));
  const [[, cell]] = standingColumns(both.players, 6);
  const chart = leagueChart({ league: both, maxGuesses: 6 });
  const texts = [cell(both.players[0]), leagueKey(both, 6), JSON.stringify(chart)];
  expect(texts.map((text) => text.includes("±"))).toEqual([isShown, isShown, isShown]);
});

it("wants the daily list for games that are numbered like the daily puzzle's", () => {
  const [numbered, counted] = [1729, 3].map((puzzle) => [game("Ana", 3, { puzzle })]);
  const long = daily();
  const like = new Lexicon({ answers: long.answers.slice(0, 2315) });
  const spanish = new Lexicon({ answers: ["señor"] });
  expect(
    [everyday(), small(), long, like, spanish].map((list) => wantsDailyList(list, numbered)),
  ).toEqual([true, true, false, false, false]);
  expect(wantsDailyList(small(), counted)).toBe(false);
  expect(wantsDailyList(small(), [game("Ana", 3)])).toBe(false);
});

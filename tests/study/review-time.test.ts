// How a review spends its time limit, on a clock that counts work.
import { expect, it } from "vitest";
import { Context } from "../../src/app/context.ts";
import { review } from "../../src/app/review.ts";
import { spellerOf } from "../../src/game/speller.ts";
import { reviewNotices } from "../../src/report/review/sentences.ts";
import { daily, small } from "../support/lists.ts";
import { workClock } from "../support/pool.ts";

async function reviewAt(lexicon, timeLimit, request) {
  const clock = workClock();
  const history = await review(Context.open(lexicon, clock.threads(), { timeLimit }), request);
  return { history, seconds: clock.now() / 1000 };
}

it("settles the small positions of a game first, and spends the rest on the large ones", async () => {
  const games = { words: ["slate", "diner", "mower", "power", "cower"] };
  const { history, seconds } = await reviewAt(daily(), 3, { games, mode: "hard" });
  const [first, , ...late] = history.games[0].turns;
  expect(late.map(({ status }) => status)).toEqual(["proved", "proved", "proved"]);
  expect(late[0].cost).toBeGreaterThan(0);
  expect(first.status).toBe("best-found");
  expect(seconds).toBeGreaterThanOrEqual(3);
});

it("never stops early with a figure unproved", async () => {
  const lexicon = small();
  const games = { words: ["fuzzy", lexicon.guesses[0], lexicon.answers[3]] };
  const outcomes = new Set();
  for (let timeLimit = 0.001; timeLimit < 3; timeLimit *= 2) {
    const { history, seconds } = await reviewAt(lexicon, timeLimit, { games });
    const isProved = history.games[0].turns.every(({ status }) => status === "proved");
    if (!isProved) expect(seconds).toBeGreaterThanOrEqual(timeLimit);
    outcomes.add(isProved);
  }
  expect(outcomes).toEqual(new Set([false, true]));
});

it("leaves the oldest games of a long history without costs, and says so", async () => {
  const lexicon = small();
  const { answers, guesses } = lexicon;
  const lines = Array.from({ length: 2000 }, (_, i) => {
    const words = [guesses[i % 97], guesses[100 + (i % 89)], answers[i % answers.length]];
    return `${i + 1}. ${[...new Set(words.toReversed())].reverse().join(" ")}`;
  });
  const games = { name: "games.txt", content: lines.join("\n") };
  const { history } = await reviewAt(lexicon, 0.01, { games });
  const hasCosts = history.games.map(({ par }) => par !== null);
  const unreached = hasCosts.indexOf(true);
  expect(hasCosts).toHaveLength(2000);
  expect(unreached).toBeGreaterThan(1000);
  expect(hasCosts.slice(unreached)).not.toContain(false);
  expect(history.games[0]).toMatchObject({ solved: true, length: 3, turns: [] });
  expect(reviewNotices(spellerOf(lexicon), history).at(-1).problem).toBe(
    `Time ran out before the first ${unreached.toLocaleString("en-GB")} games with words, whose cost and luck are left empty.`,
  );
});

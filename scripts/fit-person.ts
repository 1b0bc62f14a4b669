// Fits the traits of the model of a player to real players' scores, and cross-validates the model.
// docs/concepts/difficulty.md explains the figures.
import { existsSync, readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { mean, median, quantile, range, sum, transpose } from "d3-array";
import { Lexicon } from "../src/game/lexicon.ts";
import { dailyLists } from "../src/node/built-in.ts";
import { playAsPerson } from "../src/strategy/person/games.ts";
import { Person, TRAITS, type Traits } from "../src/strategy/person/person.ts";
import { vocabularyOf } from "../src/strategy/person/vocabulary.ts";
import { randomOf } from "../src/strategy/random.ts";
import { difficultyOf, gamesOn } from "../src/study/difficulty.ts";
import { dot, solve } from "./lists/regression.ts";
import { rankCorrelation } from "./ranks.ts";

const FOLDS = 10;
const LIMIT = 6;
const RESAMPLES = 2000;

/** Every fit starts here, and not from `TRAITS`, which have seen all the days. */
const START: Traits = { rarer: 0.8, odder: 0.5, repeated: 0.5, stuck: 0.5, green: 0.5 };
/** The change in each trait's logarithm over which its effect is measured. */
const PROBES: Traits = { rarer: 0.05, odder: 0.25, repeated: 0.3, stuck: 0.5, green: 0.3 };
const ROUNDS = 4;
/** Against each answer, while fitting. A prediction plays as many as `difficulty` does. */
const GAMES = 600;
/** A round moves a trait by at most so many probes, and the damping steadies the weaker traits. */
const MAX_STEP = 2;
const DAMPING = 0.05;

const file = new URL("../../shared/players/days.csv", import.meta.url);
if (!existsSync(file)) {
  console.log("Skipped the fit, as the players' scores are not in ../shared/players.");
  process.exit(0);
}

/** The mean, with a loss as 7, and then the share of each score. */
type Figures = readonly number[];

interface Day {
  readonly word: string;
  readonly real: Figures;
}

const days = parse<Record<string, string>>(readFileSync(file), { columns: true }).map(
  (row): Day => {
    const percents = [..."123456X"].map((score) => Number(row[score]));
    const shares = percents.map((each) => each / sum(percents));
    return { word: row.word, real: [dot(shares, range(1, LIMIT + 2)), ...shares] };
  },
);

const lexicon = new Lexicon(dailyLists());
const NAMES = Object.keys(TRAITS) as (keyof Traits)[];

function predict(
  traits: Traits,
  some: readonly Day[],
  seed: number,
  games: number = gamesOn(lexicon),
): Figures[] {
  const answers = some.map(({ word }) => word);
  const person = new Person(vocabularyOf(lexicon), traits);
  const tally = playAsPerson(person, { answers, mode: "normal", seed, turns: LIMIT }, range(games));
  const rows = answers.map(difficultyOf([tally], games, LIMIT));
  return rows.map((row) => [row.mean, ...row.distribution, row.lossChance]);
}

function moved(traits: Traits, steps: readonly number[]): Traits {
  const entries = NAMES.map((name, i) => [name, traits[name] * Math.exp(steps[i] * PROBES[name])]);
  return Object.fromEntries(entries);
}

/** Least squares over all the figures, by Gauss and Newton's method. */
function fit(some: readonly Day[]): Traits {
  const real = some.flatMap((day) => day.real);
  return range(ROUNDS).reduce((traits, round) => {
    const figures = (probed: string, by: number): number[] => {
      const steps = NAMES.map((name) => (name === probed ? by : 0));
      return predict(moved(traits, steps), some, -round, GAMES).flat();
    };
    const gaps = figures("", 0).map((value, i) => real[i] - value);
    const slopes = NAMES.map((name) => {
      const lower = figures(name, -1);
      return figures(name, 1).map((value, i) => (value - lower[i]) / 2);
    });
    const rows = slopes.map((slope) => [
      ...slopes.map((other) => dot(slope, other) + (other === slope ? DAMPING : 0)),
      dot(slope, gaps),
    ]);
    const steps = solve(rows).map((step) => Math.max(-MAX_STEP, Math.min(MAX_STEP, step)));
    return moved(traits, steps);
  }, START);
}

function describe(title: string, predicted: readonly Figures[]): void {
  const [ours, theirs] = [predicted, days.map(({ real }) => real)].map((all) =>
    transpose<number>(all),
  );
  const resampled = range(RESAMPLES).map((state) => {
    const drawn = days.map((_, i) => Math.floor(randomOf(state, i) * days.length));
    return rankCorrelation(
      drawn.map((i) => ours[0][i]),
      drawn.map((i) => theirs[0][i]),
    );
  });
  const interval = [0.025, 0.975].map((share) => quantile(resampled, share)!.toFixed(3));
  const gaps = ours[0].map((value, i) => Math.abs(value - theirs[0][i]));
  const shares = ([, ...scores]: number[][]): string =>
    scores.map((each) => (100 * mean(each)!).toFixed(1)).join(" ");
  console.log(`
${title}:
  rank correlation ${rankCorrelation(ours[0], theirs[0]).toFixed(3)} (95% interval ${interval.join(" to ")})
  mean ${mean(ours[0])!.toFixed(3)}, and the players' ${mean(theirs[0])!.toFixed(3)}
  a day's error: median ${median(gaps)!.toFixed(2)}, root mean square ${Math.sqrt(dot(gaps, gaps) / gaps.length).toFixed(2)}
  per cent with each score, 1 to X: ${shares(ours)}, and the players' ${shares(theirs)}
  rank correlation of the chances of a loss ${rankCorrelation(ours.at(-1)!, theirs.at(-1)!).toFixed(3)}`);
}

describe("With TRAITS as they are, on the days that they were fitted to", predict(TRAITS, days, 1));

const fitted = fit(days);
console.log(`\nTRAITS, fitted to all ${days.length} days:`);
for (const name of NAMES) console.log(`  ${name}: ${fitted[name].toFixed(2)},`);

const heldOut = range(FOLDS).map((fold) => {
  const [held, rest] = [true, false].map((isHeld) =>
    days.filter((_, i) => (i % FOLDS === fold) === isHeld),
  );
  return predict(fit(rest), held, 1);
});
describe(
  `Held out, in ${FOLDS} folds`,
  days.map((_, i) => heldOut[i % FOLDS][Math.floor(i / FOLDS)]),
);

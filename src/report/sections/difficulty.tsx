import { index } from "d3-array";
import type { JSX } from "preact";
import { type Explained, TOUGH } from "../../study/difficulty.ts";
import { HARDNESS } from "../../study/traps.ts";
import { agree, chance, fixed, guesses, whole } from "../../text/prose.ts";
import { type Chart, PERCENTS } from "../charts/chart.ts";
import { bars } from "../charts/kinds.ts";
import { COLOURS } from "../charts/theme.ts";
import { csvPath } from "../outputs.ts";
import { DataTable, figure, Fold, prose, text } from "../parts/data-table.tsx";
import { Download } from "../parts/download.tsx";
import { Plot } from "../parts/figure.tsx";
import { losesOften, lostText, NOT_FITTED, whyHard } from "../people.ts";
import type { Props, Report, View } from "../report.ts";
import { table, type Table } from "../table.ts";

/** A list is fair if people lose no more of its games than this. */
const FAIR = 0.05;
/** The limits that the chart has, beside the report's own. */
const CHARTED = { from: 3, to: 8 };

function limitsChart({ people, options }: Report<"people">): Chart {
  const rows = people.limits.flatMap(({ maxGuesses, lossChance }) => {
    const isOwn = maxGuesses === options.maxGuesses;
    if (!isOwn && (maxGuesses < CHARTED.from || maxGuesses > CHARTED.to)) return [];
    const [label, text] = [guesses(maxGuesses), lostText(lossChance, "list")];
    const tip = `With ${label}, people lose ${text} of games`;
    return { label, value: lossChance, text, tip, series: isOwn ? "this limit" : "another" };
  });
  const fair = people.limits.find(({ lossChance }) => lossChance <= FAIR);
  return bars(rows, {
    claim: fair
      ? `People need a limit of ${guesses(fair.maxGuesses)} to win ${chance(1 - FAIR)} of games or more.`
      : `Even with ${guesses(people.limits.at(-1)!.maxGuesses)}, people lose more than ${chance(FAIR)} of games.`,
    x: "games lost",
    y: "guess limit",
    values: PERCENTS,
    colours: { "this limit": COLOURS.green, another: COLOURS.muted },
    legend: false,
  });
}

function toughText({ people: { tough }, lexicon }: Report<"people">): string {
  const { words } = tough;
  const often = `${chance(TOUGH)} of the time or more`;
  if (words.length === 0) return `There is no answer that people lose ${often}.`;
  if (words.length === lexicon.answers.length) return `People lose every answer ${often}.`;
  return `People lose ${whole(words.length)} of the answers ${often}, and ${agree(words, "that one comes", "those come")} up in ${chance(tough.chance)} of games.`;
}

function Fairness({ report }: Props<"people">): JSX.Element {
  const { people, options, wordList } = report;
  const { lossChance, easiest, isFitted } = people;
  const isFair = lossChance <= FAIR;
  return (
    <>
      <p>
        <b>
          With {guesses(options.maxGuesses)}, the list is {isFair ? "fair to" : "harsh on"} people
        </b>
        , who lose {isFair && "no "}more than {chance(FAIR)} of games.{" "}
        {isFitted &&
          "Those who posted their Wordle scores in 2022 took 4.2 guesses of their six, and lost 3% of games."}
      </p>
      <Plot id="guess-limits" />
      <p>
        {toughText(report)}{" "}
        {easiest.length > 0 &&
          `For a gentle day, try ${wordList(easiest.map(({ answer }) => answer))}. `}
        To plan a schedule, sort <Download path={csvPath("hardest-answers")} /> by its column
        “human_mean”.
      </p>
    </>
  );
}

function Difficulty({ report }: Props<"people">): JSX.Element {
  const { people, lexicon, options, show } = report;
  const [first] = people.hardest;
  return (
    <>
      <p class="lead">
        On this list, a {people.isFitted ? "typical" : "simulated"} person takes{" "}
        {fixed(people.mean, 1)} guesses, and {losesOften(people.lossChance)}.
        {lexicon.answers.length > 1 &&
          ` The hardest ${lexicon.weights ? "likely " : ""}answer is ${show(first.answer)}, at ${fixed(first.mean, 1)} guesses.`}
      </p>
      <p>
        {people.isFitted
          ? "The other players in this report know every answer, and never get stuck. These figures come from a simulated person, who thinks of familiar words first, and has never seen the list."
          : NOT_FITTED}
      </p>
      <DataTable<Explained>
        caption={`The hardest ${lexicon.weights ? "likely " : ""}answers for a person`}
        rows={people.hardest}
        columns={[
          text("Answer", (row) => show(row.answer)),
          figure("Guesses", (row) => fixed(row.mean, 1)),
          figure("Lost", (row) => lostText(row.lossChance, "answer")),
          prose("Why", (row) => whyHard(report, row) || "–"),
        ]}
      />
      <Fairness report={report} />
      <Fold title="How does the simulated person play?">
        <p>
          It opens with one of the familiar words that have the commonest letters. Then it plays a
          word that fits the clues. Familiar words come to mind first, and so do those with usual
          pairs of letters and no repeated one. Sometimes it is stuck, most often with few greens or
          only rare words left, and then it spends the turn on new letters. It played each answer{" "}
          {whole(people.games)} times, in normal mode, and a loss counts as{" "}
          {guesses(options.maxGuesses + 1)}.
        </p>
        <p>
          Five of its constants were fitted to the scores that players posted on 180 days of 2022,
          as gathered for COMAP's 2023 Mathematical Contest in Modeling. On those English answers,
          its mean is typically 0.2 guesses from theirs, so take closer answers as equally hard.
          People post good scores more readily than bad ones, and players who know a list's theme
          will do better.
        </p>
      </Fold>
    </>
  );
}

/** In the order of the rules of thumb, which the file has always had. */
function answersTable({ traps, people }: Report<"traps" | "people">): Table {
  const human = index(people.answers, ({ answer }) => answer);
  const rows = traps.answers.map((row) => {
    const { mean, error, lossChance } = human.get(row.answer)!;
    return { ...row, humanMean: mean, humanError: error, humanLoss: lossChance };
  });
  return table("Every answer, for the rules of thumb and for a person", rows, [
    "answer",
    ...HARDNESS,
    "humanMean",
    "humanError",
    "humanLoss",
  ]);
}

function limitsTable({ people }: Report<"people">): Table {
  const rows = people.limits.map(({ maxGuesses, mean, lossChance }) => {
    return { maxGuesses, humanMean: mean, humanLoss: lossChance };
  });
  return table("How a person fares with each guess limit", rows, [
    "maxGuesses",
    "humanMean",
    "humanLoss",
  ]);
}

export const difficultySection: View<"traps" | "people"> = {
  id: "difficulty",
  title: "Which answers are hardest for people?",
  uses: ["traps", "people"],
  outputs: () => ({
    tables: { "hardest-answers": answersTable, "guess-limits": limitsTable },
    charts: { "guess-limits": limitsChart },
  }),
  Body: Difficulty,
};

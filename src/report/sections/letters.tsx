import { max, range } from "d3-array";
import type { JSX } from "preact";
import type { LetterRow } from "../../study/letters.ts";
import { agree, count, percent, whole } from "../../text/prose.ts";
import { type Chart, PERCENTS } from "../charts/chart.ts";
import { columns, grid } from "../charts/kinds.ts";
import { Plot } from "../parts/figure.tsx";
import type { Props, Report, View } from "../report.ts";
import { table, type Table } from "../table.ts";

/** As many as a phone has room for. */
const MAX_LETTERS = 26;

function leaders(letters: readonly LetterRow[], figure: (row: LetterRow) => number): string[] {
  const most = max(letters, figure);
  return letters.filter((row) => figure(row) === most).map(({ letter }) => letter);
}

function frequencyChart({ lexicon, show, wordList, letters }: Report<"letters">): Chart {
  const [top, share] = [leaders(letters, (row) => row.weight), percent(letters[0].share)];
  const rows = letters.slice(0, MAX_LETTERS).map(({ letter, share, answers }) => ({
    label: show(letter),
    value: share,
    tip: `${show(letter)} is in ${count(answers, "answer")} (${percent(share)})`,
  }));
  return columns(rows, {
    claim: `${wordList(top, 4)} ${agree(top, "is", "are each")} in ${lexicon.weights ? `the answer in ${share} of games` : `${share} of the answers`}.`,
    x: "letter",
    y: lexicon.weights ? "chance of the letter" : "answers with the letter",
    values: PERCENTS,
  });
}

function placesChart({ show, wordList, lexicon, letters }: Report<"letters">): Chart {
  const { length } = lexicon;
  const [first, last] = [0, length - 1].map((place) =>
    leaders(letters, (row) => row.placeWeights[place]),
  );
  const rows = range(length).flatMap((place) =>
    letters.slice(0, MAX_LETTERS).map(({ letter, places, placeWeights }) => ({
      x: show(letter),
      y: String(place + 1),
      share: placeWeights[place],
      tip: `${show(letter)} is letter ${place + 1} of ${count(places[place], "answer")}`,
    })),
  );
  return grid(rows, {
    claim: `Answers most often start with ${wordList(first, 3)}, and end with ${wordList(last, 3)}.`,
    x: "letter",
    y: "place",
    key: "Stronger colour is commoner.",
  });
}

function Letters({ report }: Props<"letters">): JSX.Element {
  const { lexicon, wordList, letters } = report;
  const top = letters.slice(0, lexicon.length).map(({ letter }) => letter);
  return (
    <>
      <p class="lead">
        The {agree(lexicon.answers, "answer uses", "answers use")}{" "}
        {count(letters.length, "different letter")}
        {letters[0].weight > letters.at(-1)!.weight
          ? `, led by ${wordList(top)}.`
          : ", all equally often."}
      </p>
      <p>
        This is what a good opener is made of. A letter that is in half of the answers halves them,
        whether it lights up or not. In its usual place, it can divide them again, green from
        yellow.
        {letters.length > MAX_LETTERS && ` The charts show the commonest ${whole(MAX_LETTERS)}.`}
      </p>
      <Plot id="letters" />
      <Plot id="letter-places" />
    </>
  );
}

function lettersTable({ letters }: Report<"letters">): Table {
  const places = letters[0].places.map((_, i) => `place_${i + 1}` as const);
  const rows = letters.map((row): LetterRow & Record<`place_${number}`, number> => ({
    ...row,
    ...Object.fromEntries(places.map((key, i) => [key, row.places[i]])),
  }));
  return table("Each letter of the answers, and its places", rows, [
    "letter",
    "answers",
    "share",
    ...places,
  ]);
}

export const lettersSection: View<"letters"> = {
  id: "letters",
  title: "Which letters are common, and where?",
  uses: ["letters"],
  outputs: () => ({
    tables: { letters: lettersTable },
    charts: { letters: frequencyChart, "letter-places": placesChart },
  }),
  Body: Letters,
};

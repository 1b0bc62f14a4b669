import { max, range } from "d3-array";
import type { JSX } from "preact";
import { chanceOf, weightOf } from "../../game/chance.ts";
import { alphabetical } from "../../game/spelling.ts";
import { agree } from "../../text/lists.ts";
import { count, percent, whole } from "../../text/numbers.ts";
import { type Chart, PERCENTS } from "../charts/chart.ts";
import { columns, grid } from "../charts/kinds.ts";
import { Figure } from "../parts/figure.tsx";
import { pathsFor } from "../paths.ts";
import type { Props, Report, ReportSection } from "../report.ts";
import type { Table } from "../section.ts";
import { table } from "../table.ts";

export interface LetterRow {
  readonly letter: string;
  /** The answers that contain it. */
  readonly answers: number;
  /** Of those answers. */
  readonly weight: number;
  readonly share: number;
  /** The answers that have it in each place. */
  readonly places: readonly number[];
  /** And their weight. */
  readonly placeWeights: readonly number[];
}

/** The answers' letters, commonest first. */
export function countLetters({ lexicon }: Report): LetterRow[] {
  const counts = new Map<string, { words: string[]; places: string[][] }>();
  for (const word of lexicon.answers) {
    Array.from(lexicon.letters(word)).forEach((letter, place, letters) => {
      if (!counts.has(letter)) counts.set(letter, { words: [], places: letters.map(() => []) });
      const { words, places } = counts.get(letter)!;
      places[place].push(word);
      if (letters.indexOf(letter) === place) words.push(word);
    });
  }
  return Array.from(counts, ([letter, { words, places }]) => ({
    letter,
    answers: words.length,
    weight: weightOf(lexicon, words),
    share: chanceOf(lexicon, words, lexicon.answers),
    places: places.map(({ length }) => length),
    placeWeights: places.map((own) => weightOf(lexicon, own)),
  })).sort((a, b) => b.weight - a.weight || alphabetical(a.letter, b.letter));
}

/** As many as a phone has room for. */
const MAX_LETTERS = 26;

function leaders(letters: readonly LetterRow[], figure: (row: LetterRow) => number): string[] {
  const most = max(letters, figure);
  return letters.filter((row) => figure(row) === most).map(({ letter }) => letter);
}

function frequencyChart({ lexicon, show, wordList }: Report, letters: readonly LetterRow[]): Chart {
  const [top, share] = [leaders(letters, (row) => row.weight), percent(letters[0].share)];
  const rows = letters.slice(0, MAX_LETTERS).map(({ letter, share, answers }) => ({
    label: show(letter),
    value: share,
    tip: `${show(letter)} is in ${count(answers, "answer")} (${percent(share)})`,
  }));
  return columns(
    "letters",
    `${wordList(top, 4)} ${agree(top, "is", "are each")} in ${lexicon.weights ? `the answer in ${share} of games` : `${share} of the answers`}.`,
    rows,
    {
      x: "letter",
      y: lexicon.weights ? "chance of the letter" : "answers with the letter",
      values: PERCENTS,
    },
  );
}

function placesChart({ show, wordList, lexicon }: Report, letters: readonly LetterRow[]): Chart {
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
  return grid(
    "letter-places",
    `Answers most often start with ${wordList(first, 3)}, and end with ${wordList(last, 3)}.`,
    rows,
    { x: "letter", y: "place", key: "Stronger colour is commoner." },
  );
}

function Letters({ report, letters }: Props & { letters: readonly LetterRow[] }): JSX.Element {
  const { lexicon, wordList } = report;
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
      <Figure chart={frequencyChart(report, letters)} />
      <Figure chart={placesChart(report, letters)} />
    </>
  );
}

function lettersTable(letters: readonly LetterRow[]): Table {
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

export const lettersSection: ReportSection = {
  id: "letters",
  title: "Which letters are common, and where?",
  paths: () => pathsFor(["letters"], ["letters", "letter-places"]),
  compute(report) {
    const letters = report.once(countLetters);
    return {
      body: <Letters report={report} letters={letters} />,
      tables: { letters: lettersTable(letters) },
    };
  },
};

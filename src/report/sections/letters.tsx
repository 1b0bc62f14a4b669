import { max, range } from "d3-array";
import type { JSX } from "preact";
import type { LetterRow } from "../../analysis/letters.ts";
import { type Chart, PERCENTS } from "../charts/chart.ts";
import { columns, grid } from "../charts/forms.ts";
import { Downloads, Figure } from "../parts/slots.tsx";
import { agree, count, percent, show, whole, wordList } from "../text.ts";
import type { Props } from "./section.ts";

/** As many as a phone has room for. */
const MOST_LETTERS = 26;

function leaders(letters: readonly LetterRow[], figure: (row: LetterRow) => number): string[] {
  const most = max(letters, figure);
  return letters.filter((row) => figure(row) === most).map(({ letter }) => letter);
}

function frequencyChart(letters: readonly LetterRow[]): Chart {
  const top = leaders(letters, (row) => row.answers);
  const rows = letters.slice(0, MOST_LETTERS).map(({ letter, share, answers }) => ({
    label: show(letter),
    value: share,
    tip: `${show(letter)} is in ${count(answers, "answer")} (${percent(share)})`,
  }));
  return columns(
    "letters",
    `${wordList(top, 4)} ${agree(top, "is", "are each")} in ${percent(letters[0].share)} of the answers.`,
    rows,
    { x: null, y: "answers with the letter", values: PERCENTS },
  );
}

function placesChart(letters: readonly LetterRow[], length: number): Chart {
  const [first, last] = [0, length - 1].map((place) =>
    leaders(letters, (row) => row.places[place]),
  );
  const rows = range(length).flatMap((place) =>
    letters.slice(0, MOST_LETTERS).map(({ letter, places }) => ({
      x: show(letter),
      y: String(place + 1),
      share: places[place],
      tip: `${show(letter)} is letter ${place + 1} of ${count(places[place], "answer")}`,
    })),
  );
  return grid(
    "letter-places",
    `Answers most often start with ${wordList(first, 3)}, and end with ${wordList(last, 3)}. Stronger colour is commoner.`,
    rows,
    { x: null, y: "place" },
  );
}

export function Letters({ report: { letters, lexicon } }: Props): JSX.Element {
  const top = letters.slice(0, lexicon.length).map(({ letter }) => letter);
  return (
    <>
      <p class="lead">
        The {agree(lexicon.answers, "answer uses", "answers use")}{" "}
        {count(letters.length, "different letter")}
        {letters[0].answers > letters.at(-1)!.answers
          ? `, led by ${wordList(top)}.`
          : ", all equally often."}
      </p>
      <p>
        A letter is worth most when it is in about half of the answers, so that either reply rules
        out many. Its place matters too, as a green says more than a yellow.
        {letters.length > MOST_LETTERS && ` The charts show the commonest ${whole(MOST_LETTERS)}.`}
      </p>
      <Figure chart={frequencyChart(letters)} />
      <Figure chart={placesChart(letters, lexicon.length)} />
      <Downloads tables={["letters"]} />
    </>
  );
}

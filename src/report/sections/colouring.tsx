import { greatest } from "d3-array";
import type { JSX } from "preact";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Clue } from "../../game/pattern.ts";
import { tilesOf } from "../../game/spelling.ts";
import { hasDouble } from "../../strategy/habits.ts";
import { count, guesses } from "../../text/numbers.ts";
import { Live } from "../parts/live.tsx";
import { COLOUR_NAMES, Tiles } from "../parts/tiles.tsx";
import { pathsFor } from "../paths.ts";
import type { Props, Report, ReportSection } from "../report.ts";
import { table } from "../table.ts";

interface Example extends Clue {
  readonly answer: string;
}

/** Words looked at on each side when an example has to be found. */
const SAMPLE = 150;

/** A guess and an answer that show how repeated letters are coloured, as far as the list can. */
function findExample(lexicon: Lexicon): Example {
  const pair = (guess: string, answer: string): Example => ({
    guess,
    answer,
    pattern: lexicon.pattern(guess, answer),
  });
  if (lexicon.find("eerie") === "eerie" && lexicon.isAnswer("three")) return pair("eerie", "three");

  const sample = (words: readonly string[]): string[] =>
    words.filter((_, i) => i % Math.ceil(words.length / SAMPLE) === 0);
  const doubles = lexicon.answers.filter((word) => hasDouble(lexicon, word));
  const answers = sample(lexicon.answers);
  const pairs = [...sample(doubles), ...answers].flatMap((guess) =>
    answers.map((answer) => pair(guess, answer)),
  );
  return greatest(pairs, ({ guess, pattern }) => {
    const letters = Array.from(lexicon.letters(guess));
    const runsOut = letters.some(
      (letter, i) =>
        pattern[i] === "B" && letters.some((other, j) => other === letter && pattern[j] !== "B"),
    );
    return new Set(pattern).size + (runsOut ? 1.5 : 0);
  })!;
}

function explain(
  { lexicon, show }: Report,
  { guess, answer, pattern }: Example,
  i: number,
): string {
  const letter = lexicon.letters(guess)[i];
  const copies = Array.from(lexicon.letters(answer)).filter((each) => each === letter).length;
  const [word, tile] = [show(answer), show(tilesOf(guess)[i])];
  if (pattern[i] === "G") return `${word} has ${tile} in this very place.`;
  if (pattern[i] === "Y") return `${word} has an unclaimed ${tile} somewhere else.`;
  if (copies === 0) return `${word} has no ${tile}.`;
  return `${word} has only ${count(copies, "copy", "copies")} of ${tile}, and ${copies === 1 ? "it is" : "they are"} claimed.`;
}

function Colouring({ report, example }: Props & { example: Example }): JSX.Element {
  const { lexicon, options, show } = report;
  return (
    <>
      <p class="lead">
        You have {guesses(options.maxGuesses)} to find a hidden word, and{" "}
        {count(lexicon.guesses.length, "word")} to guess with, starting with your <dfn>opener</dfn>.
        Each guess gets a <dfn>pattern</dfn> of colours.
      </p>
      <p>
        Green, with a notch, is the right letter in the right place. Yellow, with a ring, belongs
        elsewhere. Each letter of the answer can colour just one tile: greens claim theirs first,
        and then yellows in reading order.
      </p>
      <div class="example">
        <figure class="board">
          <figcaption>
            {show(example.guess)}, when the answer is {show(example.answer)}
          </figcaption>
          <Tiles guess={example.guess} pattern={example.pattern} large />
        </figure>
        <ol>
          {[...example.pattern].map((colour, i) => (
            <li>
              <b>
                {show(tilesOf(example.guess)[i])} is {COLOUR_NAMES[colour]}:
              </b>{" "}
              {explain(report, example, i)}
            </li>
          ))}
        </ol>
      </div>
      <p>
        The answers that fit every pattern so far are the <dfn>candidates</dfn>. All that follows is
        about making them few, fast.
      </p>
      <Live part="play" title="Play a round">
        The answer is drawn from this report's list{lexicon.weights && ", by its chances"}. When the
        round ends, you see how much was skill and how much was luck.
      </Live>
    </>
  );
}

export const colouringSection: ReportSection = {
  id: "colouring",
  title: "How is a guess coloured?",
  paths: () => pathsFor(["colouring"]),
  compute(report) {
    const example = findExample(report.lexicon);
    return {
      body: <Colouring report={report} example={example} />,
      tables: {
        colouring: table("The example of colouring", [example], ["guess", "answer", "pattern"]),
      },
    };
  },
};

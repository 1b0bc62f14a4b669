import type { JSX } from "preact";
import type { ColouringExample } from "../../study/colouring.ts";
import { count, guesses } from "../../text/prose.ts";
import { Live } from "../parts/live.tsx";
import { COLOUR_NAMES, Tiles } from "../parts/tiles.tsx";
import type { Props, Report, View } from "../report.ts";
import { table } from "../table.ts";

function explain(
  { lexicon, show }: Report,
  { guess, answer, pattern }: ColouringExample,
  i: number,
): string {
  const letter = lexicon.letters(guess)[i];
  const copies = Array.from(lexicon.letters(answer)).filter((each) => each === letter).length;
  const [word, tile] = [show(answer), show(lexicon.tilesOf(guess)[i])];
  if (pattern[i] === "G") return `${word} has ${tile} in this very place.`;
  if (pattern[i] === "Y") return `${word} has an unclaimed ${tile} somewhere else.`;
  if (copies === 0) return `${word} has no ${tile}.`;
  return `${word} has only ${count(copies, "copy", "copies")} of ${tile}, and ${copies === 1 ? "it is" : "they are"} claimed.`;
}

function Colouring({ report }: Props<"colouring">): JSX.Element {
  const { lexicon, options, show, colouring: example } = report;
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
                {show(lexicon.tilesOf(example.guess)[i])} is {COLOUR_NAMES[colour]}:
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

export const colouringSection: View<"colouring"> = {
  id: "colouring",
  title: "How is a guess coloured?",
  uses: ["colouring"],
  outputs: () => ({
    tables: {
      colouring: ({ colouring }) =>
        table("The example of colouring", [colouring], ["guess", "answer", "pattern"]),
    },
  }),
  Body: Colouring,
};

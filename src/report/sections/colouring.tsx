import type { JSX } from "preact";
import type { Example } from "../../analysis/example.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { tilesOf } from "../../game/spelling.ts";
import { Downloads, Live } from "../parts/slots.tsx";
import { COLOUR_NAMES, Tiles } from "../parts/tiles.tsx";
import { count, guesses, show } from "../text.ts";
import type { Props } from "./section.ts";

function explain(lexicon: Lexicon, { guess, answer, pattern }: Example, i: number): string {
  const letter = lexicon.letters(guess)[i];
  const copies = Array.from(lexicon.letters(answer)).filter((each) => each === letter).length;
  const [word, tile] = [show(answer), show(tilesOf(guess)[i])];
  if (pattern[i] === "G") return `${word} has ${tile} in this very place.`;
  if (pattern[i] === "Y") return `${word} has an unclaimed ${tile} somewhere else.`;
  if (copies === 0) return `${word} has no ${tile}.`;
  return `${word} has only ${count(copies, "copy", "copies")} of ${tile}, and ${copies === 1 ? "it is" : "they are"} claimed.`;
}

export function Colouring({ report }: Props): JSX.Element {
  const { lexicon, example, options } = report;
  return (
    <>
      <p class="lead">
        You have {guesses(options.maxGuesses)} to find a hidden word of {lexicon.length} letters.
        Each guess is answered with a <dfn>pattern</dfn> of colours.
      </p>
      <p>
        Greens are marked first. Then, in reading order, a letter is yellow while the answer has an
        unclaimed copy of it, and otherwise grey. Here green has a notched corner and yellow a small
        ring, and in text they are G, Y and B.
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
              {explain(lexicon, example, i)}
            </li>
          ))}
        </ol>
      </div>
      <p>
        The answers that fit every pattern so far are the <dfn>candidates</dfn>. All that follows is
        about making them few, fast.
      </p>
      <Live part="play" title="Play a round">
        The answer is drawn from this report's list. When the round ends, it is reviewed.
      </Live>
      <Downloads tables={["colouring"]} />
    </>
  );
}

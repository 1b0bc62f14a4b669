// A game in tiles, with a dot beside each guess for every word that still fits.
import { range } from "d3-array";
import type { JSX } from "preact";
import type { Lexicon } from "../../game/lexicon.ts";
import { isWin } from "../../game/pattern.ts";
import { candidatesAfter } from "../../game/position.ts";
import { count, whole } from "../../text/prose.ts";
import { cluesOf, Tiles } from "./tiles.tsx";

/** The field is at most this many dots high, and six times as wide. */
const MAX_HIGH = 10;
const WIDE = 6;
const SCALES = [1, 2, 5, 10, 20, 50, 100];

/** Column by column. A round cap on a dash of no length is a dot. */
function Dots({ dots, high }: { dots: number; high: number }): JSX.Element {
  const columns = range(Math.ceil(dots / high));
  const top = 0.5 + Math.max(0, high - dots) / 2;
  const path = columns
    .map((x) => `M${x}.5 ${top}v${Math.min(high, dots - x * high) - 1}.1`)
    .join("");
  return (
    <svg
      viewBox={`0 0 ${columns.length} ${high}`}
      style={{ "--across": columns.length / high }}
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}

export function Funnel(props: {
  lexicon: Lexicon;
  path: readonly string[];
  caption: string;
}): JSX.Element {
  const { lexicon, path, caption } = props;
  const size = lexicon.answers.length;
  const scale = SCALES.find((words) => size / words <= WIDE * MAX_HIGH ** 2)!;
  const high = Math.max(3, Math.ceil(Math.sqrt(size / scale / WIDE)));
  const dots = (words: number): JSX.Element => <Dots dots={Math.ceil(words / scale)} high={high} />;
  const clues = cluesOf(lexicon, path);
  return (
    <figure class="funnel">
      <div>
        <p>
          <b>{whole(size)}</b> possible answers
        </p>
        <p>{dots(size)}</p>
      </div>
      {clues.map((clue, i) => {
        const left = candidatesAfter(lexicon, clues.slice(0, i + 1)).length;
        return (
          <div>
            <Tiles {...clue} />
            {isWin(clue.pattern) ? (
              <p>Won in {clues.length}</p>
            ) : (
              <p>
                {dots(left)}
                <span>
                  <b>{whole(left)}</b> still {left === 1 ? "fits" : "fit"}
                </span>
              </p>
            )}
          </div>
        );
      })}
      <figcaption>
        {caption} A dot is {scale === 1 ? "a word" : `up to ${count(scale, "word")}`}.
      </figcaption>
    </figure>
  );
}

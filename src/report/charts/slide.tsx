// A chart as its files have it: with all that the page says around it, to stand alone on a slide.
import type { JSX } from "preact";
import type { Lexicon } from "../../game/lexicon.ts";
import { charactersOf } from "../../game/spelling.ts";
import { count } from "../../text/prose.ts";
import { withoutControls } from "../../text/quote.ts";
import type { Chart } from "./chart.ts";
import { textWidth } from "./text-width.ts";
import { CHART_WIDTH, COLOURS, FONT } from "./theme.ts";

const MARGIN = 18;
const MIN_WIDTH = 320;
const LEADING = 1.45;
const TITLE = { "font-size": 16, "font-weight": "bold", fill: COLOURS.ink };
const NOTE = { "font-size": 12, fill: COLOURS.muted };

type Text = string | string[];
type Heading = Record<"title" | "notes", string[]>;

/** Names the list that a chart is of. */
export function creditOf(name: string, { answers, weights }: Lexicon): string {
  const size = count(answers.length, weights ? "weighted answer" : "answer");
  return `Wordle list “${name}”, ${size} · Guesswork`;
}

/** Breaks at spaces, and within a word only if that is longer than a line. */
function wrap(text: string, width: number, size: number): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), size) <= width;
  const lines = [""];
  for (const word of withoutControls(text).split(/(?<= )/)) {
    for (const piece of fits(word) ? [word] : charactersOf(word)) {
      lines.push(fits(lines.at(-1) + piece) ? lines.pop() + piece : piece);
    }
  }
  return lines.map((line) => line.trimEnd());
}

function headingOf(chart: Chart, credit: string, width: number): Heading {
  return {
    // A user's chart may have a title of its own.
    title: chart.spec.title ? [] : wrap(chart.claim, width, TITLE["font-size"]),
    notes: [chart.key ?? [], credit].flat().flatMap((text) => wrap(text, width, NOTE["font-size"])),
  };
}

export function slideSpec(chart: Chart, credit: string): object {
  const { width, title: given = [] } = chart.spec as {
    width?: unknown;
    title?: Text | { text: Text; subtitle?: Text };
  };
  const room = typeof width === "number" ? Math.max(MIN_WIDTH, width) : CHART_WIDTH;
  const { title, notes } = headingOf(chart, credit, room - MARGIN);
  const own = typeof given === "string" || Array.isArray(given) ? { text: given } : given;
  const text = title.length > 0 ? title : own.text;
  return { ...chart.spec, title: { ...own, text, subtitle: [own.subtitle ?? [], notes].flat() } };
}

/** Puts the same heading over the page's own drawing, which saves drawing every chart twice. */
export function slideSvg(chart: Chart, credit: string, drawing: string): JSX.Element {
  const [inner, tall] = / viewBox="0 0 (\S+) (\S+)"/.exec(drawing)!.slice(1).map(Number);
  const room = Math.max(MIN_WIDTH, inner);
  const { title, notes } = headingOf(chart, credit, room);
  let y = MARGIN - 6;
  const lines = [title, notes].flatMap((some, i) =>
    some.map((line) => {
      const style = i === 0 ? TITLE : NOTE;
      y += Math.round(LEADING * style["font-size"]);
      return (
        <text x={MARGIN} y={y} {...style}>
          {line}
        </text>
      );
    }),
  );
  const [width, height] = [room + 2 * MARGIN, y + tall + 2 * MARGIN];
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family={FONT}
    >
      <title>{withoutControls(`${chart.claim} ${credit}`)}</title>
      <rect width={width} height={height} fill={COLOURS.paper} />
      {lines}
      <g
        transform={`translate(${MARGIN},${y + MARGIN})`}
        dangerouslySetInnerHTML={{ __html: drawing }}
      />
    </svg>
  );
}

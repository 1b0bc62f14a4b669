// A chart as its files have it: with all that the page says around it, to stand alone on a slide.
import wrapAnsi from "wrap-ansi";
import type { Lexicon } from "../../game/lexicon.ts";
import { count } from "../../text/numbers.ts";
import type { Chart } from "./chart.ts";
import { CHART_WIDTH } from "./theme.ts";

const MARGIN = 16;
const TITLE_SIZE = 16;
const SUBTITLE_SIZE = 12;
/** In ems, with room for a line that is partly in capitals. */
const LETTER_WIDTH = 0.56;

type Text = string | string[];

interface Titled {
  readonly width?: unknown;
  readonly title?: Text | { text: Text; subtitle?: Text };
}

/** Names the list that a chart is of. */
export function creditOf(name: string, { answers, weights }: Lexicon): string {
  return `Guesswork: Wordle on the list “${name}”, with ${count(answers.length, weights ? "weighted answer" : "answer")}.`;
}

export function slideOf({ id, claim, key, spec }: Chart, credit: string): Chart {
  const { width, title = [] } = spec as Titled;
  const room = (typeof width === "number" ? width : CHART_WIDTH) - 2 * MARGIN;
  const lines = (text: string, size: number): string[] =>
    wrapAnsi(text, Math.max(30, room / size / LETTER_WIDTH), { hard: true }).split("\n");
  // A user's chart may have a title of its own.
  const own = typeof title === "string" || Array.isArray(title) ? { text: title } : title;
  const notes = [key ?? [], credit].flat().flatMap((text) => lines(text, SUBTITLE_SIZE));
  const titled = {
    ...spec,
    padding: MARGIN,
    title: {
      fontSize: TITLE_SIZE,
      subtitleFontSize: SUBTITLE_SIZE,
      subtitlePadding: 6,
      offset: 14,
      ...own,
      text: own.text?.length ? own.text : lines(claim, TITLE_SIZE),
      subtitle: [own.subtitle ?? [], notes].flat(),
    },
  };
  return { id, claim, spec: titled as Chart["spec"] };
}

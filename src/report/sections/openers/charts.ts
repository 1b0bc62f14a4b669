import { median } from "d3-array";
import { amount, fixed } from "../../../text/prose.ts";
import type { Chart } from "../../charts/chart.ts";
import { dots, histogram } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import type { Report } from "../../report.ts";

export const LEADERS = 12;

const SERIES = ["on the answer list", "only a guess"];

export function leadersChart({ show, openers }: Report): Chart {
  const leaders = openers.slice(0, LEADERS);
  const gap = leaders[0].entropyBits - leaders.at(-1)!.entropyBits;
  const rows = leaders.map(({ guess, entropyBits, isAnswer, rank }) => ({
    label: show(guess),
    value: entropyBits,
    series: SERIES[isAnswer ? 0 : 1],
    tip: `${show(guess)}: rank ${rank}, ${fixed(entropyBits, 3)} bits`,
  }));
  const claim = `The top ${leaders.length} openers lie within ${amount(gap)} bits of each other.`;
  return dots(rows, {
    claim,
    x: "entropy in bits",
    y: "opener",
    colours: { [SERIES[0]]: COLOURS.green, [SERIES[1]]: COLOURS.blue },
  });
}

export function spreadChart({ show, openers, leaders }: Report<"leaders">): Chart {
  const [best] = leaders.top;
  const bits = openers.map((row) => row.entropyBits);
  const worst = openers.at(-1)!;
  return histogram(bits, {
    claim: `The most that an opener gives is ${fixed(best.entropyBits, 1)} bits. A middling one gives ${fixed(median(bits)!, 1)}, and the least is ${fixed(worst.entropyBits, 1)}.`,
    x: "entropy in bits",
    thing: "opener",
    bins: Math.min(40, openers.length / 3),
    digits: 2,
    pointers: [
      { at: worst.entropyBits, text: `least: ${show(worst.guess)}`, align: "left" },
      { at: best.entropyBits, text: `most: ${show(best.guess)}`, align: "right" },
    ],
  });
}

import { extent, groups, sort } from "d3-array";
import { TIE } from "../../../strategy/scores.ts";
import { amount, count, percent, signed } from "../../../text/numbers.ts";
import { type Chart, chart, quantity, series, TIPS } from "../../charts/chart.ts";
import { COLOURS } from "../../charts/theme.ts";
import { planOf, recommended, savedBy } from "./advice.ts";
import type { Ladder } from "./ladder.ts";
import { nameOf, type Priced } from "./plans.ts";

export const PLANS_CHART = "plans";

const HEIGHT = 260;
const PADDING = 24;
/** The least that two labels' centres may lie apart, in pixels. */
const LINE_HEIGHT = 14;
const TICKS = [0, 1, 2, 3, 5, 10, 30, 100, 300, 1000, 3000, 10_000];

/** Where a label stands, from its dot. */
const SIDES = {
  after: { align: "left", dx: 9 },
  above: { align: "center", dy: -13 },
  aboveBefore: { align: "right", dx: 5, dy: -13 },
  belowBefore: { align: "right", dx: 5, dy: 14 },
};

/** How far along the axis, from 0 to 1. */
function across(words: number, most: number): number {
  return Math.log1p(words) / Math.log1p(most);
}

function sideOf({ id, wordsToRemember }: Priced, most: number): keyof typeof SIDES {
  if (across(wordsToRemember, most) > 0.7) return id === "perfect" ? "aboveBefore" : "belowBefore";
  return id === "opener" ? "above" : "after";
}

function claimOf(ladder: Ladder): string {
  const [opener, perfect] = [planOf(ladder, "opener")!, planOf(ladder, "perfect")];
  const [first, all] = [opener, perfect ?? opener].map((plan) => savedBy(ladder, plan));
  if (first < TIE) return "No opener saves anything on this list.";
  const saves = `The first word saves ${amount(first)} guesses a game`;
  return all > first + TIE
    ? `${saves}: ${percent(first / all)} of what the ${count(perfect!.wordsToRemember, "word")} of ${perfect!.optimal!.status === "proved" ? "perfect play" : "the best play found"} save.`
    : `${saves}.`;
}

export function plansChart(ladder: Ladder): Chart {
  const chosen = recommended(ladder);
  const most = Math.max(...ladder.plans.map((plan) => plan.wordsToRemember));
  const points = ladder.plans.map((plan) => ({
    words: plan.wordsToRemember,
    saved: savedBy(ladder, plan),
    name: nameOf(plan)
      .replace(/^(An?|The) /, "")
      .toLowerCase(),
    side: sideOf(plan, most),
    series: plan === chosen ? "recommended" : "other",
    tip: `${nameOf(plan)}: ${count(plan.wordsToRemember, "word")}, ${signed(savedBy(ladder, plan), 3)} guesses saved`,
  }));

  // Labels that stand beside their dots are moved apart wherever they would run together.
  const [low, high] = extent(points, ({ saved }) => saved) as [number, number];
  const line = ((high - low || 1) * LINE_HEIGHT) / (HEIGHT - 2 * PADDING);
  const labels: ((typeof points)[number] & { at: number })[] = [];
  for (const point of sort(points, ({ saved }) => -saved)) {
    const near = labels.filter(
      ({ side, words }) =>
        side === point.side && Math.abs(across(words, most) - across(point.words, most)) < 0.3,
    );
    labels.push({ ...point, at: Math.min(point.saved, ...near.map(({ at }) => at - line)) });
  }
  const names = groups(labels, ({ side }) => side).map(([side, values]) => ({
    data: { values },
    mark: { type: "text", ...SIDES[side] },
    encoding: { y: { field: "at", type: "quantitative" }, text: { field: "name" } },
  }));

  // Two plans may share a spot, and the recommended one must show.
  const drawn = sort(points, ({ series }) => series === "recommended");
  const color = series({ recommended: COLOURS.amber, other: COLOURS.green });
  return chart(PLANS_CHART, claimOf(ladder), drawn, HEIGHT, {
    encoding: {
      x: quantity("words", "words to remember", {
        scale: { type: "symlog", nice: false, padding: 12 },
        axis: {
          values: TICKS.filter((tick) => tick <= most),
          tickCount: TICKS.length,
          format: ",d",
          grid: false,
        },
      }),
    },
    layer: [
      {
        mark: { type: "point", size: 90 },
        encoding: {
          y: quantity("saved", "guesses saved a game", {
            scale: { nice: false, padding: PADDING },
          }),
          color,
          ...TIPS,
        },
      },
      ...names,
    ],
  });
}

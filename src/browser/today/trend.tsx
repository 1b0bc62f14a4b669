// Skill and luck over time. It is drawn by hand, as this page has no room for Vega.
import { max } from "d3-array";
import type { JSX } from "preact";
import { trendSentence } from "../../report/review/change-sentences.ts";
import { RECENT, type Trend, type TrendPoint } from "../../study/review/change.ts";
import { count, signed } from "../../text/prose.ts";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 130, 34, 9];

/** Both in guesses saved, so that up is good. */
const LINES = {
  skill: ({ meanCost }: TrendPoint) => -meanCost,
  luck: ({ meanLuck }: TrendPoint) => meanLuck,
};

function Lines({ points }: Pick<Trend, "points">): JSX.Element {
  const sizes = Object.values(LINES).flatMap((value) =>
    points.map((each) => Math.abs(value(each))),
  );
  const reach = Math.ceil(2 * Math.max(0.5, max(sizes)!)) / 2;
  const x = (i: number): number => LEFT + (i * (WIDTH - LEFT - MARGIN)) / (points.length - 1);
  const y = (value: number): number => HEIGHT / 2 - (value / reach) * (HEIGHT / 2 - MARGIN);
  const last = points.at(-1)!;
  const claim = `Chart. Lately skill is at ${signed(LINES.skill(last))} guesses a game, and luck at ${signed(LINES.luck(last))}.`;
  return (
    <figure class="trend">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={claim}>
        {[reach, 0, -reach].map((value) => (
          <>
            <line
              class={value === 0 ? "zero" : undefined}
              x1={LEFT}
              x2={WIDTH}
              y1={y(value)}
              y2={y(value)}
            />
            <text x={LEFT - 5} y={y(value) + 4}>
              {value === 0 ? 0 : signed(value, 1)}
            </text>
          </>
        ))}
        {Object.entries(LINES).map(([name, value]) => (
          <g class={name}>
            <polyline points={points.map((point, i) => `${x(i)},${y(value(point))}`).join(" ")} />
            <circle cx={x(points.length - 1)} cy={y(value(last))} r={4} />
          </g>
        ))}
      </svg>
      <figcaption class="note">
        <b class="skill">Skill</b> and <b class="luck">luck</b> in guesses saved a game, over your
        last {count(points.length, "game")}. Perfect play is at 0. Each point is the average of up
        to {RECENT} games.
      </figcaption>
    </figure>
  );
}

export function TrendView({ trend }: { trend: Trend }): JSX.Element {
  return (
    <>
      <p>{trendSentence(trend)}</p>
      {trend.points.length > 1 && <Lines points={trend.points} />}
    </>
  );
}

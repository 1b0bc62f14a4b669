import { least, mean, sort } from "d3-array";
import { byActivity, FEW_GAMES, scoreOf } from "../../study/review/league.ts";
import type { History } from "../../study/review/review-games.ts";
import { count, fixed } from "../../text/prose.ts";
import { category, chart, type Chart, NO_ZERO, quantity, TIPS } from "../charts/chart.ts";
import { lines, ROW_HEIGHT } from "../charts/kinds.ts";
import { COLOURS } from "../charts/theme.ts";
import { clockOf, thinned } from "./clock.ts";
import { isShown, nameOf, withMargin } from "./league-sentences.ts";

const MAX_PLAYERS = 12;
const NAME_WIDTH = 110;

/** Form is the mean of this many games. */
const FORM_GAMES = 20;
const LINE_COLOURS = [COLOURS.blue, COLOURS.red, COLOURS.green, COLOURS.amber];

/** Vega takes a bare name such as "constructor" for a property, so an unseen mark follows it. */
const labelOf = (player: string | null): string => `${nameOf(player)}\u200b`;

/** Null where the games are too few to show any spread. */
export function leagueChart({ league, maxGuesses }: History): Chart | null {
  const ranked = league!.players.filter(({ margin }) => margin !== null);
  if (ranked.length < 2) return null;
  const rows = ranked.slice(0, MAX_PLAYERS).map(({ player, games, mean, margin }) => ({
    label: labelOf(player),
    value: mean!,
    from: isShown(margin, maxGuesses) ? Math.max(1, mean! - margin) : mean!,
    to: isShown(margin, maxGuesses) ? Math.min(maxGuesses + 1, mean! + margin) : mean!,
    tip: `${nameOf(player)}: ${withMargin(mean, margin, maxGuesses)} over ${count(games, "game")}`,
  }));
  const cut = ranked.length > rows.length ? ` The first ${rows.length} players are shown.` : "";
  const bare = rows.some(({ from, to }) => from === to)
    ? " A dot with no line has too few games for one."
    : "";
  const title = "guesses a game";
  const caption = {
    claim: `Each dot is the mean of one player, and its line is the 95% interval. More games make the line shorter.${bare}${cut}`,
  };
  return chart(rows, caption, {
    height: ROW_HEIGHT * rows.length,
    encoding: { y: category("label", "player", { axis: { labelLimit: NAME_WIDTH } }) },
    layer: [
      {
        mark: { type: "rule", strokeWidth: 2 },
        encoding: { x: quantity("from", title, NO_ZERO), x2: { field: "to" } },
      },
      { mark: { type: "point", size: 90 }, encoding: { x: quantity("value", title), ...TIPS } },
    ],
  });
}

/** The recent mean of the most active players, over time. Null if no one has enough games. */
export function formChart({ games, league, maxGuesses }: History): Chart | null {
  const players = byActivity(games)
    .slice(0, LINE_COLOURS.length)
    .filter(([, own]) => own.length > FEW_GAMES);
  if (players.length === 0) return null;
  const shown = players.flatMap(([, own]) => own);
  const clock = clockOf(shown, games);
  const forms = players.map(([player, own]) => {
    const [name, series] = league ? [nameOf(player), labelOf(player)] : ["you", "you"];
    const inOrder = sort(own, clock.at);
    const scores = inOrder.map((game) => scoreOf(game, maxGuesses));
    const points = inOrder.map((game, i) => {
      const [x, y] = [clock.at(game), mean(scores.slice(Math.max(0, i + 1 - FORM_GAMES), i + 1))!];
      return { x, y, name, series, tip: `${clock.label(x)}: ${name} ${fixed(y)}` };
    });
    return thinned(points.slice(FEW_GAMES - 1));
  });
  const latest = forms.map((points) => points.at(-1)!);
  const best = least(latest, ({ y }) => y)!;
  const now =
    latest.length > 1
      ? `Of the players shown, ${best.name} ends in the best form, at ${fixed(best.y)}`
      : `${league ? `That of ${best.name}` : "Yours"} went from ${fixed(forms[0][0].y)} to ${fixed(best.y)}`;
  return lines(forms.flat(), {
    claim: `Form is the mean of up to ${FORM_GAMES} latest games, where a loss counts as ${maxGuesses + 1}. ${now}.`,
    x: clock.title,
    y: "guesses a game",
    times: clock.axis?.(forms.flat()),
    legend: { columns: 2, labelLimit: NAME_WIDTH },
    colours: Object.fromEntries(latest.map(({ series }, i) => [series, LINE_COLOURS[i]])),
  });
}

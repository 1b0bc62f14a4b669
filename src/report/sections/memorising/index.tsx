import type { JSX } from "preact";
import { breachOf, MAX_OPENING } from "../../../game/opening.ts";
import { positionAfter } from "../../../game/position.ts";
import { TIE } from "../../../strategy/scores.ts";
import type { OpeningRow } from "../../../study/openings.ts";
import { planOf, type Plans, savedBy } from "../../../study/plans/compare.ts";
import { isBestTry, type Optimal, type PlanId, type Priced } from "../../../study/plans/plans.ts";
import type { TwoStepRow } from "../../../study/two-step.ts";
import {
  amount,
  chance,
  count,
  fixed,
  guesses,
  inGames,
  isUnfelt,
  signed,
  spelt,
  whole,
} from "../../../text/prose.ts";
import { whichWordFinding, type WhichWordParts } from "../../findings/which-word.ts";
import { DataTable, figure, Fold, prose, text } from "../../parts/data-table.tsx";
import { Plot } from "../../parts/figure.tsx";
import { PocketCard } from "../../parts/pocket-card.tsx";
import type { Props, Report, View } from "../../report.ts";
import { losesText, lossesText, lossText, meanText, randomOf } from "../../wording.ts";
import { planName, plansChart } from "./chart.ts";
import { PLAN_TABLES } from "./tables.ts";

interface PlansProps extends Props {
  readonly plans: Plans;
}

const UNPROVED = "A * marks the best strategy found, where there was no time for a proof.";

function optimalText({ status, mean, error, winChance }: Optimal): string {
  if (mean !== null) return meanText({ mean, error }) + (status === "proved" ? "" : "*");
  if (winChance !== null) return `loses ${lossText({ winChance, error })}`;
  return status === "impossible" ? "can't always win" : "out of time";
}

function PlanName({ report, plan }: Props & { plan: Priced }): JSX.Element {
  const { show, showOpening } = report;
  const opening = showOpening(plan.opening);
  const words = {
    nothing: "any word that fits",
    "crib-sheet": `from ${opening}`,
    perfect: `from ${opening}`,
  }[plan.id as string];
  return (
    <>
      {planName(plan)}
      <small class="beside wraps">
        {words ?? opening}
        {plan.rule && `; ${plan.rule.seconds.map(show).join(", ")}`}
      </small>
    </>
  );
}

function PlansTable(props: PlansProps): JSX.Element {
  const plans = props.plans.all;
  const loses = lossesText(plans.map(({ random }) => random));
  const isSearched = plans[0].optimal !== null;
  const isUnproved = plans.some(({ optimal }) => optimal?.status === "best-found");
  const notes = [
    plans.some(({ random, optimal }) => random.error > 0 || optimal?.error)
      ? "A figure with ± comes from a seeded sample, and that is its standard error. The others are exact."
      : "The figures are exact, not sampled.",
    isSearched &&
      "“Then perfect” is the same plan with perfect play afterwards, which wins every game unless the table says otherwise.",
    plans.some(isBestTry) &&
      "The best try plays for the chance of a win, so its mean may be higher than others.",
    isUnproved && UNPROVED,
  ];
  return (
    <>
      <DataTable<Priced>
        caption="Each plan, followed by any word that fits, in normal mode"
        rows={plans}
        columns={[
          text("Plan", (plan) => <PlanName {...props} plan={plan} />),
          figure("Words", (plan) => whole(plan.wordsToRemember)),
          figure("Guesses", (plan) => meanText(plan.random)),
          figure("Loses", (plan) => loses(plan.random)),
          ...(isSearched
            ? [figure<Priced>("Then perfect", (plan) => optimalText(plan.optimal!))]
            : []),
        ]}
      />
      <p class="note">{notes.filter(Boolean).join(" ")}</p>
    </>
  );
}

const KINDS: readonly [PlanId, string][] = [
  ["pair", "A fixed plan plays its words whatever the colours."],
  ["pocket-rule", "A pocket rule picks its second word by counting the coloured tiles."],
  [
    "hard-rule",
    "A hard-mode rule has one for a common pattern or two, and is legal in either mode.",
  ],
  ["crib-sheet", "The crib sheet has a second word for each pattern that needs one."],
];

function kindsSentence({ show }: Report, plans: Plans): string {
  const kinds = KINDS.filter(([id]) => planOf(plans, id)).map(([, text]) => text);
  const sheet = plans.crib
    ? [
        `Those are the ${count(plans.crib.rows.length, "underlined word")} on the sheet for ${show(plans.crib.opener)} in normal mode.`,
      ]
    : [];
  return ["Is it worth learning more?", ...kinds, ...sheet].join(" ");
}

function pairSentences({ lexicon, options, show, showOpening }: Report, plans: Plans): string {
  const [opener, pair] = [planOf(plans, "opener")!, planOf(plans, "pair")!];
  const extra = pair.random.mean - opener.random.mean;
  const verdict = isUnfelt(extra)
    ? "ties with"
    : `${extra > 0 ? "costs" : "saves"} ${inGames(extra)} compared with`;
  const why =
    extra > 0 && !isUnfelt(extra)
      ? ", as its second word can't follow up the first one's colours"
      : "";
  const [own, alone] = [pair, opener].map(({ random }) => losesText(random));
  const risk = own === alone ? "" : ` It ${own}, where the opener alone ${alone}.`;
  const hard = positionAfter(lexicon, [], "hard", options.maxGuesses);
  const breach = breachOf(lexicon, hard, pair.opening);
  const legal = breach
    ? ` It is no plan for hard mode, where ${show(breach.word)} is illegal in ${chance(breach.chance)} of games.`
    : "";
  return `The quickest pair found, ${showOpening(pair.opening)}, ${verdict} ${show(opener.opening[0])} alone${why}.${risk}${legal}`;
}

function safeSentence({ options, showOpening }: Report, { safest, all: plans }: Plans): string {
  const win = `within ${guesses(options.maxGuesses)}`;
  if (!safest) return `No opening is needed: any words that fit win every game ${win}.`;
  const { opening, random, isSafe } = safest;
  if (isSafe) {
    const extra = random.mean - plans[1].random.mean;
    const price =
      extra > 0 && !isUnfelt(extra)
        ? `, and it costs ${inGames(extra)} compared with ${showOpening(plans[1].opening)} alone`
        : "";
    return `After ${showOpening(opening)}, every game is won ${win}, whichever words that fit you choose. It is the shortest such opening found${price}.`;
  }
  const perfect = plans[1].optimal?.mean
    ? ` With perfect play afterwards, ${showOpening(plans[1].opening)} alone will do.`
    : "";
  return `No opening of up to ${spelt(MAX_OPENING)} familiar words was found after which any words that fit are sure to win ${win}. The nearest is ${showOpening(opening)}, which ${losesText(random)}, and takes ${fixed(random.mean, 1)} guesses a game.${perfect}`;
}

function OpeningsTable(
  props: PlansProps & { caption: string; rows: readonly OpeningRow[] },
): JSX.Element {
  const { report, plans, caption, rows } = props;
  const best = planOf(plans, "perfect")?.optimal?.mean;
  const loses = lossesText(rows.map(randomOf));
  const cost = figure<OpeningRow>("Cost", ({ mean }) => (mean ? signed(mean - best!, 3) : "–"));
  return (
    <>
      <DataTable<OpeningRow>
        caption={caption}
        rows={rows}
        columns={[
          prose("Opening", (row) => report.showOpening(row.words)),
          figure("Guesses", (row) => meanText(randomOf(row))),
          figure("Loses", (row) => loses(randomOf(row))),
          figure("Bits", (row) => fixed(row.entropyBits, 3)),
          figure("Buckets", (row) => whole(row.buckets)),
          figure("Then perfect", (row) => optimalText({ ...row, error: 0, winChance: null })),
          figure("Worst", (row) => row.worst ?? "–"),
          ...(best ? [cost] : []),
        ]}
      />
      <p class="note">
        Guesses and losses are with any word that fits afterwards. From “Then perfect” on, the
        figures are with perfect play afterwards
        {best && ", and the cost is beside perfect play from the start"}.
        {rows.some(({ status }) => status === "best-found") && ` ${UNPROVED}`}
      </p>
    </>
  );
}

function TwoSteps({ report, rows }: Props & { rows: readonly TwoStepRow[] }): JSX.Element {
  const { show } = report;
  const [best] = rows;
  const top = rows.find(({ entropyRank }) => entropyRank === 1)!;
  const gap = best.twoStepBits - top.twoStepBits;
  return (
    <Fold title="Which opener tells the most in two guesses?">
      <p>
        An opener's <dfn>two-step entropy</dfn> adds the bits of the best second guess for each of
        its patterns. Of the top {count(rows.length, "opener")} by entropy, none has more than{" "}
        {show(best.guess)}, with {fixed(best.twoStepBits, 3)} bits.
        {gap > TIE && ` ${show(top.guess)}, which leads after one guess, has ${amount(gap)} less.`}
      </p>
      <DataTable<TwoStepRow>
        caption="The leading openers, by two-step entropy"
        rows={rows}
        columns={[
          text("Opener", (row) => show(row.guess)),
          figure("Bits in two guesses", (row) => fixed(row.twoStepBits, 4)),
          figure("Bits in one", (row) => fixed(row.entropyBits, 4)),
          figure("Rank in one", (row) => whole(row.entropyRank)),
        ]}
      />
    </Fold>
  );
}

function Memorising({ report }: Props<"plans" | "twoSteps">): JSX.Element {
  const { lexicon, show, whyNoSearch, plans, twoSteps } = report;
  if (!plans) {
    const text =
      whyNoSearch === null
        ? `One word: the answer is always ${show(lexicon.answers[0])}.`
        : `Plans were left out, as they need what exact search needs: ${whyNoSearch}.`;
    return <p class="lead">{text}</p>;
  }
  const [props, plan] = [{ report, plans }, plans.recommended];
  const own = report.options.openings.map((opening) =>
    plans.openings.find(({ words }) => String(words) === String(opening))!,
  );
  const leading = plans.openings.filter(({ words }) => words.length > 1);
  return (
    <>
      <p class="lead">
        Nobody scores a dictionary in their head. People learn a few words, and then guess any word
        that fits.{" "}
        {plan.id === "nothing"
          ? "On this list, no word is worth the learning."
          : `Here ${spelt(plan.wordsToRemember)} ${plan.wordsToRemember === 1 ? "word is" : "words are"} worth the trouble, for a saving of ${inGames(savedBy(plans, plan))} over opening at random.`}
      </p>
      {plan.id !== "nothing" && <PocketCard report={report} plan={plan} mode="normal" />}
      {plans.breachChance > 0 && (
        <p>
          In hard mode, that card is illegal in {chance(plans.breachChance)} of games. Use{" "}
          <a href="#hard-mode">the card for hard mode</a> instead.
        </p>
      )}
      <p>{kindsSentence(report, plans)}</p>
      <Plot id="plans" />
      <Fold title="The words and figures of each plan">
        <p>
          “Any word that fits” is any candidate, picked by chance. Each plan is the quickest of its
          kind that was found among {count(plans.choices, "familiar word")}.
          {planOf(plans, "perfect") &&
            plans.choices < lexicon.guesses.length &&
            " Only perfect play may use rarer ones."}
        </p>
        <PlansTable {...props} />
      </Fold>

      {planOf(plans, "pair") && (
        <>
          <h3>Does a fixed second word pay?</h3>
          <p>{pairSentences(report, plans)}</p>
        </>
      )}
      {own.length > 0 && <OpeningsTable {...props} caption="Your openings" rows={own} />}

      <h3>How can I be sure to win?</h3>
      <p>{safeSentence(report, plans)}</p>
      {leading.length > 0 && (
        <Fold title="The leading fixed openings">
          <OpeningsTable {...props} caption="Fixed openings, in normal mode" rows={leading} />
        </Fold>
      )}
      {twoSteps.length > 1 && <TwoSteps report={report} rows={twoSteps} />}
    </>
  );
}

export const memorisingSection: View<WhichWordParts | "twoSteps"> = {
  id: "memorising",
  title: "What is worth memorising?",
  uses: ["plans", "perfect", "twoSteps"],
  outputs: () => ({
    tables: PLAN_TABLES,
    charts: { plans: ({ plans }) => plans && plansChart(plans) },
  }),
  Body: Memorising,
  findings: (report) => (report.plans ? [whichWordFinding(report)] : []),
};

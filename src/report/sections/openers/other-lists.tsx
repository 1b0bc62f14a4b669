// Why other articles crown other openers: the leader by entropy on each built-in list.
import { groups } from "d3-array";
import type { JSX } from "preact";
import { type OpenerRow, rankByEntropy } from "../../../study/openers.ts";
import { Lexicon } from "../../../game/lexicon.ts";
import { positionAfter } from "../../../game/position.ts";
import { fixed, whole } from "../../../text/numbers.ts";
import { DataTable, figure, prose, text } from "../../parts/data-table.tsx";
import type { Props, Report } from "../../report.ts";
import { leadersOf } from "./leaders.ts";

export interface ListLeader extends Pick<OpenerRow, "guess" | "entropyBits"> {
  readonly list: string;
  readonly answers: number;
  /** Where this report's own leader stands on that list, if it is in the dictionary. */
  readonly ownRank: number | null;
}

const ABOUT: Readonly<Record<string, string>> = {
  everyday: "Everyday words",
  common: "Common words",
  daily: "The daily puzzle, as we estimate it",
  all: "Every word in the dictionary",
};

/** Empty for a report on another dictionary than the built-in one, as in another language. */
export async function leadersOnLists(report: Report): Promise<ListLeader[]> {
  const { sources, pool } = report;
  if (!sources.guesses.builtIn || sources.guesses.name !== "all") return [];
  const own = report.once(leadersOf).top[0].guess;
  const lists = report.builtInAnswers();
  const guesses = lists.find(({ name }) => name === "all")!.answers;
  const leaders = new Map<string, ListLeader>();
  // The lists without weights are all parts of the dictionary, so one lexicon does for them.
  for (const [weights, alike] of groups(lists, (list) => list.weights)) {
    const lexicon = new Lexicon({
      answers: weights ? alike[0].answers : guesses,
      guesses,
      weights,
    });
    const start = positionAfter(lexicon, [], "normal", Infinity);
    await pool.with(lexicon, async (lent) => {
      for (const { name, answers } of alike) {
        const ranked = await rankByEntropy(
          lent,
          { ...start, candidates: answers },
          guesses,
          () => {},
        );
        const ownRank = ranked.find(({ guess }) => guess === own)?.rank ?? null;
        leaders.set(name, { ...ranked[0], list: name, answers: answers.length, ownRank });
      }
    });
  }
  return lists.map(({ name }) => leaders.get(name)!);
}

export function OtherLists(
  props: Props & { leaders: readonly ListLeader[]; own: string },
): JSX.Element {
  const { report, leaders, own } = props;
  const { show } = report;
  const { guess } = leaders.find(({ list }) => list === "all")!;
  return (
    <>
      <h3>Why do other articles crown other words?</h3>
      <p>
        They assume other answers. If every word in the dictionary can be the answer, plurals and
        all, the leader is {show(guess)}. Some also rank by the guesses that a whole game takes, as{" "}
        <a href="#perfect">perfect play</a> does.
      </p>
      <DataTable<ListLeader>
        caption="The opener with the most entropy, on each of our lists"
        rows={leaders}
        columns={[
          prose("If the answers are", ({ list }) => ABOUT[list]),
          figure("Words", (row) => whole(row.answers)),
          text("Leader", (row) => <b>{show(row.guess)}</b>),
          figure("Bits", (row) => fixed(row.entropyBits)),
          figure(`Rank of ${show(own)}`, ({ ownRank }) => (ownRank ? whole(ownRank) : "–")),
        ]}
      />
    </>
  );
}

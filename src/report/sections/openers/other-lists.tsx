// Why other articles crown other openers: the leader by entropy on each built-in list.
import type { JSX } from "preact";
import type { ListLeader } from "../../../study/openers.ts";
import { fixed, whole } from "../../../text/prose.ts";
import { DataTable, figure, prose, text } from "../../parts/data-table.tsx";
import type { Props } from "../../report.ts";

const ABOUT: Readonly<Record<string, string>> = {
  everyday: "Everyday words",
  common: "Common words",
  daily: "The daily puzzle, as we estimate it",
  all: "Every word in our dictionary",
};

export function OtherLists({ report }: Props<"leaders" | "listLeaders">): JSX.Element {
  const { show, listLeaders: leaders } = report;
  const own = report.leaders.top[0].guess;
  const { guess } = leaders.find(({ list }) => list === "all")!;
  return (
    <>
      <h3>Why do other articles crown other words?</h3>
      <p>
        They assume other answers. If every word in our dictionary can be the answer, plurals and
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

import type { JSX } from "preact";
import { pathOf, type Table } from "../csv.ts";
import { DataTable, Fold, prose, text } from "../parts/data-table.tsx";
import { Download } from "../parts/slots.tsx";
import type { Source } from "../report.ts";
import { tablesOf } from "../tables.ts";
import { count, guesses } from "../text.ts";
import type { Props } from "./section.ts";

const SCOWL = "SCOWL, by Kevin Atkinson and others";

const BUILT_IN: Readonly<Record<string, string>> = {
  everyday: `It is a stand-in for the list of the 560-word game, which is unpublished. Its words are from ${SCOWL}, chosen by their frequency in SUBTLEX-US, by Marc Brysbaert and Boris New.`,
  common: `Its words are from ${SCOWL}. It is not the list of any published game.`,
  all: "Its words are from the atebits/Words list, as packaged by Sindre Sorhus.",
  answers: "Only the answers may be guessed.",
};

function SourceItem({ role, source }: { role: string; source: Source }): JSX.Element {
  return (
    <li>
      <b>{role}:</b> <bdi>{source.name}</bdi>, {count(source.size, "word")}.{" "}
      {source.builtIn && BUILT_IN[source.name]} {source.notes.join(" ")}
      <small class="hash">SHA-256 {source.sha256}</small>
    </li>
  );
}

export function Method({ report }: Props): JSX.Element {
  const { sources, options, lexicon, timeLimit, version } = report;
  return (
    <>
      <p>
        Every figure here was computed by Guesswork {version} from these lists, with all answers
        taken as equally likely and a limit of {guesses(options.maxGuesses)}.
        {lexicon.fold && ` Letters were folded by the rules “${lexicon.fold}”.`}
      </p>
      <ul>
        <SourceItem role="Answers" source={sources.answers} />
        <SourceItem role="Guesses" source={sources.guesses} />
      </ul>
      <Fold title="How the figures are made">
        <p>
          A guess's entropy is −Σ p log₂ p over its buckets, where p is a bucket's share of the
          candidates. “Words left” is Σ count² / answers. Scores within a billionth tie, and ties go
          to a candidate, then alphabetically. The random strategy has seed {options.seed}.
        </p>
        <p>
          Perfect play comes from a branch-and-bound search, which sets a guess aside only when a
          bound shows that it can't do better. <b>Proved</b> means that the search ran to its end.{" "}
          <b>Best found</b> means that a real strategy reaches the figure, but one that does better
          has not been ruled out. <b>Impossible</b> means that no strategy always wins within the
          limit, and <b>unknown</b> that time ran out with neither a strategy nor a proof. The time
          limit was {timeLimit > 0 ? `${timeLimit} s` : "off"}.
        </p>
      </Fold>
      <DataTable<Table>
        caption="Every table, for your spreadsheet"
        rows={tablesOf(report)}
        columns={[
          text("File", (table) => <Download path={pathOf(table)} />),
          prose("What it holds", (table) => table.about),
        ]}
      />
    </>
  );
}

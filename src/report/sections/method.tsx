import { groups } from "d3-array";
import type { JSX } from "preact";
import { listOf } from "../../text/lists.ts";
import { say } from "../../text/message.ts";
import { count, guesses } from "../../text/numbers.ts";
import { DataTable, Fold, prose, text } from "../parts/data-table.tsx";
import { Download } from "../parts/download.tsx";
import { csvPath } from "../paths.ts";
import type { Props, ReportSection, Source } from "../report.ts";
import type { Table } from "../section.ts";
import { IN_PAGE } from "../wording.ts";

const SCOWL = "SCOWL, by Kevin Atkinson and others";

interface Credit {
  readonly text: string;
  /** In data/licences. The page carries the words, so it must carry their notices. */
  readonly licence?: string;
}

const BUILT_IN: Readonly<Record<string, Credit>> = {
  everyday: {
    text: `It is a stand-in for the list of the 560-word game, which is unpublished. Its words are from ${SCOWL}, chosen by their frequency in SUBTLEX-US, by Marc Brysbaert and Boris New.`,
    licence: "scowl",
  },
  common: {
    text: `Its words are from ${SCOWL}. It is not the list of any published game.`,
    licence: "scowl",
  },
  all: {
    text: "Its words are from the atebits/Words list, as packaged by Sindre Sorhus.",
    licence: "word-list",
  },
  answers: { text: "Only the answers may be guessed." },
};

function Notices({ report: { sources, licence } }: Props): JSX.Element | null {
  const owed = Object.values(sources).flatMap(({ name, builtIn }) =>
    builtIn && BUILT_IN[name].licence ? { name, file: BUILT_IN[name].licence } : [],
  );
  if (owed.length === 0) return null;
  return (
    <Fold title="Copyright notices of the word lists">
      {groups(owed, ({ file }) => file).map(([file, lists]) => (
        <>
          <p>For the words of {listOf([...new Set(lists.map(({ name }) => `“${name}”`))])}:</p>
          <pre class="licence">{licence(file).trim()}</pre>
        </>
      ))}
    </Fold>
  );
}

function SourceItem({ role, source }: { role: string; source: Source }): JSX.Element {
  return (
    <li>
      <b>{role}:</b> <bdi>{source.name}</bdi>, {count(source.size, "word")}.{" "}
      {source.builtIn && BUILT_IN[source.name].text}{" "}
      {source.notes.map((note) => say(note, IN_PAGE)).join(" ")}
      <small class="hash">SHA-256 {source.sha256}</small>
    </li>
  );
}

function Method({ report }: Props): JSX.Element {
  const { sources, options, lexicon, version, tables } = report;
  const { timeLimit } = options;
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
      <Notices report={report} />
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
      <DataTable<[name: string, Table]>
        caption="Every table, for your spreadsheet"
        rows={[...tables]}
        columns={[
          text("File", ([name]) => <Download path={csvPath(name)} />),
          prose("What it holds", ([, { about }]) => about),
        ]}
      />
    </>
  );
}

export const methodSection: ReportSection = {
  id: "method",
  title: "Method, lists and downloads",
  compute: (report) => ({ body: <Method report={report} /> }),
};

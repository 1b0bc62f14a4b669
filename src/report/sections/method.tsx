import type { JSX } from "preact";
import type { Lexicon } from "../../game/lexicon.ts";
import { say } from "../../text/message.ts";
import { chance, count, guesses, listOf, whole } from "../../text/prose.ts";
import { GAMES } from "../games.ts";
import { csvPath } from "../outputs.ts";
import { DataTable, Fold, prose, text } from "../parts/data-table.tsx";
import { Licences } from "../parts/licences.tsx";
import { Download } from "../parts/download.tsx";
import type { Props, Source, View } from "../report.ts";
import { NAMES } from "../strategy-names.ts";
import type { Table } from "../table.ts";
import { IN_PAGE } from "../wording.ts";

const SCOWL = "SCOWL, by Kevin Atkinson and others";
const SUBTLEX = "SUBTLEX-US, by Marc Brysbaert and Boris New";
const WORD_LIST = "the atebits/Words list, as packaged by Sindre Sorhus";

const BUILT_IN: Readonly<Record<string, string>> = {
  everyday: `It stands in for a small version of Wordle with 560 answers, whose own list is not public. Its words are from ${SCOWL}, chosen by their frequency in ${SUBTLEX}.`,
  common: `Its words are from ${SCOWL}. It is not the list of any published game.`,
  daily: `It is an estimate of the daily puzzle's answers, and no copy of them. Its words are from ${WORD_LIST}, and from ${SCOWL}. They are weighted by their form, their place in SCOWL, their entries in Princeton University's WordNet, and their frequency in ${SUBTLEX}, and in Wikipedia, as ranked by Tim Koop.`,
  all: `Its words are from ${WORD_LIST}, without slurs, and with a few from ${SCOWL}.`,
  answers: "Only the answers may be guessed.",
};

function about(role: string, name: string): string {
  return BUILT_IN[name] ?? ((role === "Guesses" && GAMES[name].guesses) || GAMES[name].answers);
}

function SourceItem({ role, source }: { role: string; source: Source }): JSX.Element {
  return (
    <li>
      <b>{role}:</b> <bdi>{source.name}</bdi>, {count(source.size, "word")}.{" "}
      {source.builtIn && about(role, source.name)}{" "}
      {source.notes.map((note) => say(note, IN_PAGE)).join(" ")}
    </li>
  );
}

function exclusions(lexicon: Lexicon): string {
  const { listed, answers, repeats } = lexicon;
  const gone = listed.length - answers.length;
  return (
    (gone > 0
      ? ` ${count(gone, "listed word is", "listed words are")} excluded, which leaves ${whole(answers.length)}.`
      : "") + (repeats > 0 ? ` The past answers share a chance of ${chance(repeats)}.` : "")
  );
}

function Method({ report }: Props): JSX.Element {
  const { sources, options, lexicon, version, tables } = report;
  const { timeLimit } = options;
  return (
    <>
      <p>
        Every figure here was computed by Guesswork {version} from these lists, with{" "}
        {lexicon.weights
          ? "each answer as likely as its weight makes it,"
          : "all answers taken as equally likely"}{" "}
        and a limit of {guesses(options.maxGuesses)}.{exclusions(lexicon)}
        {lexicon.fold && ` Letters were folded by the rules “${lexicon.fold}”.`}
        {lexicon.tiles.length > 0 &&
          ` These are one letter each: ${report.wordList(lexicon.tiles)}.`}
      </p>
      <ul>
        <SourceItem role="Answers" source={sources.answers} />
        <SourceItem role="Guesses" source={sources.guesses} />
      </ul>
      <Licences report={report} />
      <Fold title="Definitions, and how the figures are made">
        <p>
          A guess's entropy is −Σ p log₂ p over its buckets, where p is the chance that the answer
          is in a bucket. “Words left” is Σ p × count. Scores within a billionth tie, and ties go to
          the likeliest candidate, then alphabetically. Choices by chance have the seed{" "}
          {options.seed}. A <b>familiar</b> word is a
          {lexicon.builtIn && lexicon.weights && " likely"} candidate, or one of{" "}
          {lexicon.familiar
            ? `${count(lexicon.familiar.length, "word")} that a person would think of`
            : "the answers"}
          .
        </p>
        <p>
          Perfect play comes from a branch-and-bound search, which sets a guess aside only when a
          bound shows that it can't do better. <b>Proved</b> is said only of a claim about every
          opener, where a search of them all has run to its end. One opener's figure is <b>exact</b>{" "}
          if every way to go on from it was covered. <b>Best found</b> means that a real strategy
          reaches the figure, but one that does better has not been ruled out. In the files, the
          status “proved” marks an exact figure, “impossible” that no strategy always wins within
          the limit, and “unknown” that time ran out with neither a strategy nor a proof. A gap of
          less than one guess in a year of daily games is a <b>tie</b>. The time limit was{" "}
          {timeLimit > 0 ? `${timeLimit} s` : "off"}.
        </p>
        <p>
          In the files and in messages, a pattern is written with G for green, Y for yellow and B
          for grey. There the strategies go by their ids:{" "}
          {listOf(Array.from(NAMES, ([id, name]) => `${id} for “${name}”`))}.
        </p>
        {Object.entries(sources).map(([role, { sha256 }]) => (
          <small class="hash">
            SHA-256 of the {role}: {sha256}
          </small>
        ))}
      </Fold>
      <Fold title="Every table, for your spreadsheet" bulky>
        <DataTable<[name: string, Table]>
          caption="The CSV files"
          rows={[...tables]}
          columns={[
            text("File", ([name]) => <Download path={csvPath(name)} />),
            prose("What it holds", ([, { about }]) => about),
          ]}
        />
      </Fold>
    </>
  );
}

export const methodSection: View<never> = {
  id: "method",
  title: "Method, lists and downloads",
  uses: [],
  Body: Method,
};

import { groups } from "d3-array";
import type { JSX } from "preact";
import { ENGLISH_LISTS, isAmong } from "../../game/list-names.ts";
import { vocabularyOf } from "../../strategy/person/vocabulary.ts";
import { listOf } from "../../text/prose.ts";
import type { Props, Report } from "../report.ts";
import { Fold } from "./data-table.tsx";

/** The files in data/licences that go with each built-in list. */
const LICENCES: Readonly<Record<string, readonly string[]>> = {
  everyday: ["scowl"],
  common: ["scowl"],
  daily: ["scowl", "word-list", "wordnet"],
  all: ["scowl", "word-list"],
  spanish: ["spanish", "opensubtitles"],
  french: ["french", "opensubtitles"],
  portuguese: ["portuguese", "opensubtitles"],
  dutch: ["dutch", "opensubtitles"],
};

/** Whether the pages can switch to `daily`, or their model of a player knows its words. */
export function carriesEnglish({ lexicon, sources: { answers } }: Report): boolean {
  return (
    (answers.builtIn && isAmong(ENGLISH_LISTS, answers.name)) || vocabularyOf(lexicon).isFitted
  );
}

/** A page carries the words, so it must carry their notices. */
export function Licences({ report }: Props): JSX.Element | null {
  const { sources, licence } = report;
  const used = Object.values(sources).flatMap(({ name, builtIn }) => (builtIn ? name : []));
  const carried = [...used, ...(carriesEnglish(report) ? ["daily"] : [])];
  const owed = carried.flatMap((name) => (LICENCES[name] ?? []).map((file) => ({ name, file })));
  if (owed.length === 0) return null;
  return (
    <Fold title="Copyright notices of the word lists" bulky>
      {groups(owed, ({ file }) => file).map(([file, lists]) => (
        <>
          <p>For the words of {listOf([...new Set(lists.map(({ name }) => `“${name}”`))])}:</p>
          <pre class="licence">{licence(file).trim()}</pre>
        </>
      ))}
    </Fold>
  );
}

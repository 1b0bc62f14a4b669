import { groups } from "d3-array";
import type { JSX } from "preact";
import { listOf } from "../../text/prose.ts";
import type { Props } from "../report.ts";
import { Fold } from "./data-table.tsx";

/** The files in data/licences that go with each built-in list. */
const LICENCES: Readonly<Record<string, readonly string[]>> = {
  everyday: ["scowl"],
  common: ["scowl"],
  daily: ["scowl", "word-list", "wordnet"],
  all: ["scowl", "word-list"],
  answers: [],
};

/** A page carries the words, so it must carry their notices. The model of a player knows those of `daily`. */
export function Licences({ report: { sources, licence } }: Props): JSX.Element {
  const used = Object.values(sources).flatMap(({ name, builtIn }) => (builtIn ? name : []));
  const carried = [...used, "daily"];
  const owed = carried.flatMap((name) => LICENCES[name].map((file) => ({ name, file })));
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

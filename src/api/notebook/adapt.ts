// Fits a user's notebook into the report. Nothing that it gives is taken on trust.
import type { Context } from "../../app/context.ts";
import type { Additions } from "../../app/report.ts";
import { InputError, wrongValue } from "../../game/input-error.ts";
import { Lexicon } from "../../game/lexicon.ts";
import { CONTENTS_ID, FINDINGS_ID } from "../../report/body.tsx";
import { PART_IDS } from "../../report/parts/live.tsx";
import type { OwnSection, Report } from "../../report/report.ts";
import { sectionsWith } from "../../report/sections/index.ts";
import { type Row, rowsOf } from "../../report/table.ts";
import { prefixed } from "../../text/message.ts";
import { messageOf, quote } from "../../text/quote.ts";
import { callsOn } from "../calls.ts";
import { checkStrategies, givenLexicon } from "../strategies.ts";
import { checkResult, isName, NAME_RULE } from "./result.ts";
import type { Notebook, ReportTables, Section, SectionContext } from "./types.ts";

/** `taken` holds the anchors in the page so far. */
function checkSection(given: unknown, place: number, taken: Set<string>): Section {
  const { id, title, compute } = Object(given) as Partial<Section>;
  const wrong = (value: unknown, role: string, wanted: string): InputError =>
    wrongValue(value, role, wanted, "sections");
  if (typeof given !== "object" || given === null) {
    throw wrong(given, `section ${place}`, "an object with an id, a title and a compute function");
  }
  if (!isName(id)) throw wrong(id, `the id of section ${place}`, NAME_RULE);
  const anchors = [id, `${id}-title`].map((anchor) => anchor.toLowerCase());
  if (anchors.some((anchor) => taken.has(anchor))) {
    throw new InputError(
      `The page already has a part ${quote(id)}. Give your section another id.`,
      { option: "sections" },
    );
  }
  for (const anchor of anchors) taken.add(anchor);
  if (typeof title !== "string" || title.trim() === "") {
    throw wrong(title, `the title of the section ${quote(id)}`, "its question, as text");
  }
  if (typeof compute !== "function")
    throw wrong(compute, `the compute of the section ${quote(id)}`, "a function");
  return given as Section;
}

/** `started` gets the work of each call, which the section may forget to await. */
function contextFor(context: Context, report: Report, started: Promise<unknown>[]): SectionContext {
  const { opener, seed, maxGuesses } = report.options;
  const lexicon = new Lexicon(report.lexicon.toJSON());
  const calls = callsOn(lexicon, {
    options: ["timeLimit", "onProgress"],
    defaults: { opener, seed, maxGuesses },
    run(_, options, work) {
      const result = work(context.fork(options));
      started.push(result);
      return result;
    },
  });
  // Some tables are large and most go unread, so each is copied when it is first asked for.
  const tables = {};
  for (const [name, table] of report.tables) {
    let rows: Row[] | undefined;
    Object.defineProperty(tables, name, { enumerable: true, get: () => (rows ??= rowsOf(table)) });
  }
  const options = structuredClone(report.options);
  return { ...calls, lexicon, options, tables: tables as ReportTables };
}

function adaptSection(context: Context, section: Section): OwnSection {
  const { id, title } = section;
  const owner = `The section ${quote(id)}`;
  return {
    id,
    title,
    async compute(report) {
      context.progress(`Computing ${quote(id)}`);
      const started: Promise<unknown>[] = [];
      let result: unknown;
      try {
        result = await section.compute(contextFor(context, report, started));
        await Promise.allSettled(started);
      } catch (cause) {
        throw new InputError(`${owner} threw an error: ${messageOf(cause)}`, { cause });
      }
      try {
        return await checkResult(id, result, [...report.tables.keys()]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(prefixed(`${owner} can't be shown. `, error));
      }
    },
  };
}

/** Users' code gets its own copy of the lexicon, as it may well sort the words. */
export function adaptNotebook(context: Context, notebooks: readonly Notebook[]): Additions {
  const ids = [FINDINGS_ID, CONTENTS_ID, ...PART_IDS, ...sectionsWith([]).map(({ id }) => id)];
  const taken = new Set(ids.flatMap((id) => [id, `${id}-title`]));
  const strategies = checkStrategies(notebooks.flatMap((each) => each.strategies ?? [])).map(
    (strategy) => givenLexicon(strategy, new Lexicon(context.lexicon.toJSON())),
  );
  const sections = notebooks
    .flatMap((each) => each.sections ?? [])
    .map((section, i) => adaptSection(context, checkSection(section, i + 1, taken)));
  return { strategies, sections };
}

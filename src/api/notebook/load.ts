import { pathToFileURL } from "node:url";
import { InputError } from "../../game/input-error.ts";
import { decodeText } from "../../input/decode.ts";
import type { Notebook } from "./types.ts";
import { messageOf, quote } from "../../text/quote.ts";
import { quotePath, readUserFile, userPath } from "../../node/files.ts";
import { packageUrl } from "../../node/package.ts";

const FIELDS: readonly (keyof Notebook)[] = ["strategies", "sections"];

async function run(path: string, encoding?: string): Promise<Record<string, unknown>> {
  const source = decodeText({ ...readUserFile(path, encoding), name: path });
  const filename = userPath(path);
  const { createJiti } = await import("jiti");
  // Wherever the file is, "guesswork" is the very package that is running it.
  const virtualModules = { guesswork: await import(packageUrl("dist/index.js").href) };
  const jiti = createJiti(filename, { virtualModules, fsCache: false, moduleCache: false });
  try {
    // Left to Node, a JavaScript file would find its own "guesswork", and never be read afresh.
    return Object(await jiti.evalModule(source, { filename, async: true, forceTranspile: true }));
  } catch (cause) {
    throw new InputError(`The notebook ${quotePath(path)} failed to load: ${messageOf(cause)}`, {
      cause,
      option: "notebook",
    });
  }
}

/** Runs a user's JavaScript or TypeScript module, and gives what it exports. */
export async function loadNotebook(path: string, encoding?: string): Promise<Notebook> {
  const exported = await run(path, encoding);
  const own = Object.hasOwn(exported, "default") ? exported.default : undefined;
  const notebook = Object(own ?? exported) as Record<string, unknown>;
  const refuse = (cause: string): InputError =>
    new InputError(
      `The notebook ${quotePath(path)} ${cause}. End it with: export default { strategies: […], sections: […] }`,
      { option: "notebook" },
    );
  if (FIELDS.every((field) => notebook[field] === undefined))
    throw refuse("exports no strategies or sections");
  const stranger = Object.keys(own ?? {}).find((key) => !FIELDS.includes(key as keyof Notebook));
  if (stranger !== undefined) throw refuse(`has ${quote(stranger)}, which means nothing here`);
  const wrong = FIELDS.find((field) => !Array.isArray(notebook[field] ?? []));
  if (wrong) throw refuse(`has ${wrong} that are not an array`);
  return notebook;
}

/** The line of the notebook at which its code threw, if the error's stack has one. */
export function lineIn(path: string, thrown: unknown): number | null {
  const file = userPath(path);
  const frames = thrown instanceof Error ? (thrown.stack ?? "") : "";
  const after = frames.replaceAll(pathToFileURL(file).href, file).split(`${file}:`)[1];
  return parseInt(after) || null;
}

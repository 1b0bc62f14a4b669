import { InputError } from "../game/input-error.ts";
import { lineIn } from "../api/notebook/load.ts";
import { writeReport, type Written } from "../api/write-report.ts";
import { prefixed } from "../text/message.ts";
import { messageOf, printable } from "../text/quote.ts";
import type { Action } from "./begin.ts";
import type { ReportFlags } from "./flags.ts";
import { stopListening } from "./interrupt.ts";
import { print } from "./print.ts";
import { endProgress, notice } from "./terminal.ts";

/** Says where in the notebook its code threw, as no stack trace is shown. */
function located(notebook: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  const line = lineIn(notebook, error.cause);
  return line === null
    ? error
    : new InputError(prefixed(`${notebook}, line ${line}: `, error), error);
}

/** Rejects if the notebook throws where nothing awaits it, as in a timer. */
function strayError(): Promise<never> {
  return new Promise((_, reject) =>
    process.on("uncaughtException", (cause) =>
      reject(
        new InputError(`The notebook threw an error that nothing awaits: ${messageOf(cause)}`, {
          cause,
        }),
      ),
    ),
  );
}

async function withNotebook(notebook: string, write: () => Promise<Written>): Promise<Written> {
  stopListening();
  try {
    return await Promise.race([strayError(), write()]);
  } catch (error) {
    throw located(notebook, error);
  }
}

export const reportCommand: Action<ReportFlags> = async ({ context, lists }, _, flags) => {
  const { notebook } = flags;
  const write = (): Promise<Written> =>
    writeReport(context, {
      ...flags,
      origins: lists,
      provenance: lists.provenance,
      inputs: lists.paths,
    });
  const [{ page, findings, notices }, { wrap }] = await Promise.all([
    notebook === undefined ? write() : withNotebook(notebook, write),
    import("./format.ts"),
  ]);
  endProgress();

  notices.forEach(notice);
  await print([
    ...findings.flatMap(({ headline, text }) => [
      `${printable(headline)}.`,
      ...wrap(printable(text), "  "),
      "",
    ]),
    `Open ${printable(page)}`,
  ]);
};

import { lineIn } from "../api/notebook/load.ts";
import { type WriteRequest, writeReport, type Written } from "../api/write-report.ts";
import { InputError } from "../game/input-error.ts";
import { prefixed } from "../text/message.ts";
import { messageOf, printable } from "../text/quote.ts";
import type { Action } from "./begin.ts";
import { wrap } from "./format.ts";
import { print } from "./print.ts";
import { endProgress, interrupt, notice } from "./terminal.ts";

/** Catches what a notebook throws, even in a timer, and names the line, as no stack trace is shown. */
async function withNotebook(notebook: string, write: () => Promise<Written>): Promise<Written> {
  // Ctrl-C is left to the system, which can end even a loop that never lets a listener run.
  process.off("SIGINT", interrupt);
  try {
    return await new Promise((resolve, reject) => {
      process.on("uncaughtException", (cause) => {
        const message = `The notebook threw an error that nothing awaits: ${messageOf(cause)}`;
        reject(new InputError(message, { cause }));
      });
      write().then(resolve, reject);
    });
  } catch (error) {
    const line = error instanceof InputError && lineIn(notebook, error.cause);
    throw line ? new InputError(prefixed(`${notebook}, line ${line}: `, error), error) : error;
  }
}

export const reportCommand: Action<WriteRequest> = async ({ context, lists }, _, flags) => {
  const { notebook } = flags;
  const write = (): Promise<Written> => writeReport(context, { ...flags, ...lists });
  const { page, findings, notices } =
    notebook === undefined ? await write() : await withNotebook(notebook, write);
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

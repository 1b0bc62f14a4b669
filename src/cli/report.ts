import { InputError } from "../game/input-error.ts";
import { lineIn } from "../node/load-notebook.ts";
import { writeReport } from "../node/write-report.ts";
import { prefixed } from "../text/message.ts";
import { printable } from "../text/quote.ts";
import type { Run } from "./begin.ts";
import type { ReportFlags } from "./flags.ts";
import { listenForInterrupts, stopListening } from "./interrupt.ts";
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

export const reportCommand: Run<ReportFlags> = async ({ context, lists }, _, flags) => {
  const { notebook } = flags;
  // A notebook may be stuck in a loop, so Ctrl-C is put off only while the folder is half written.
  if (notebook !== undefined) stopListening();
  const request = { ...flags, origins: lists, beforeWriting: listenForInterrupts };
  const [{ page, findings, notices }, { wrap }] = await Promise.all([
    writeReport(context, request).catch((error) => {
      throw notebook === undefined ? error : located(notebook, error);
    }),
    import("./format.ts"),
  ]);
  endProgress();

  notices.forEach(notice);
  print([
    ...findings.flatMap(({ headline, text }) => [
      `${printable(headline)}.`,
      ...wrap(printable(text), "  "),
      "",
    ]),
    `Open ${printable(page)}`,
  ]);
};

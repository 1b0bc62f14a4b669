import { spawn } from "node:child_process";
import { once } from "node:events";
import { quote } from "../text/quote.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

/** An opener that is still running after this is taken to be the browser itself. */
const WAIT_MILLISECONDS = 1500;

/** Opens a file in the user's browser. Gives null, or why that failed. */
export async function openInBrowser(file: string): Promise<string | null> {
  const program = process.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open");
  const child = spawn(program, [file], { detached: true, stdio: "ignore" });
  const signal = AbortSignal.timeout(WAIT_MILLISECONDS);
  const failure = await once(child, "exit", { signal }).then(
    // Explorer ends with status 1 even when it has worked.
    ([status]) => (status && program !== OPENERS.win32 ? `ended with status ${status}` : null),
    () => (signal.aborted ? null : "can't be run"),
  );
  child.unref();
  if (failure === null) return null;
  return `Can't open the page, as ${quote(program)} ${failure}. Open it yourself, or name your browser in $BROWSER.`;
}

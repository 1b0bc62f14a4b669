import { spawn } from "node:child_process";
import { quote } from "../text/quote.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

/** An opener that is still running after this is taken to be the browser itself. */
const WAIT_MILLISECONDS = 1500;

/** Opens a file in the user's browser. Gives null, or why that failed. */
export function openInBrowser(file: string): Promise<string | null> {
  const program = process.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open");
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), WAIT_MILLISECONDS);
    const end = (failure: string | null): void => {
      clearTimeout(timer);
      resolve(
        failure &&
          `Can't open the page, as ${quote(program)} ${failure}. Open it yourself, or name your browser in $BROWSER.`,
      );
    };
    spawn(program, [file], { detached: true, stdio: "ignore" })
      .on("error", () => end("can't be run"))
      // Explorer ends with status 1 even when it has worked.
      .on("exit", (status) =>
        end(status && program !== OPENERS.win32 ? `ended with status ${status}` : null),
      )
      .unref();
  });
}

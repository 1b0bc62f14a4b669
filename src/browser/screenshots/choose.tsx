// The three ways to give the page a screenshot: choosing, pasting and dropping it.
import type { JSX } from "preact";
import { usePage } from "../page.ts";

let receive: (files: readonly File[]) => void;

export function giveScreenshots(files: Iterable<File>): void {
  const all = [...files];
  if (all.length > 0) receive(all);
}

/** Anywhere in the page will do for a paste or a drop. */
export function takeScreenshots(listener: typeof receive): void {
  receive = listener;
  const take = (event: Event, { files }: DataTransfer): void => {
    if (files.length === 0) return;
    event.preventDefault();
    giveScreenshots(files);
  };
  document.addEventListener("paste", (event) => {
    // Cells that are copied from a spreadsheet come with a picture of themselves.
    const isText = (event.target as Element).matches("textarea, input[type=text]");
    if (!(isText && event.clipboardData!.getData("text/plain"))) take(event, event.clipboardData!);
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer!.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer!));
}

/** Takes the files out of a field, so that the same ones can be chosen again. */
export function chosenIn({ currentTarget }: Event): File[] {
  const input = currentTarget as HTMLInputElement;
  const files = [...input.files!];
  input.value = "";
  return files;
}

const LABEL = "Read screenshots";

export function ChooseScreenshots({ isIcon }: { isIcon?: boolean }): JSX.Element | null {
  if (Object.keys(usePage().shapes).length === 0) return null;
  return (
    <label class={isIcon ? "button icon" : "button"} title={isIcon ? LABEL : undefined}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M2 3h16v14H2zM2 14l5-5 4 4 2-2 5 4M13 6.5a.8.8 0 1 0 .1 0" />
      </svg>
      <span class={isIcon ? "spoken" : undefined}>{LABEL}</span>
      <input
        type="file"
        class="spoken"
        accept="image/png,image/jpeg"
        multiple
        onChange={(event) => giveScreenshots(chosenIn(event))}
      />
    </label>
  );
}

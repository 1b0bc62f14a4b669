import type { JSX } from "preact";
import { newWordNotices } from "../../input/new-words.ts";
import { usePage } from "../page.ts";

/** Says which of some guesses the dictionary lacks, and what may have been meant. */
export function NewWords({ words }: { words: readonly string[] }): JSX.Element | null {
  const notices = newWordNotices(usePage().lexicon, words);
  return notices.length > 0 ? (
    <p class="note" aria-live="polite">
      {notices.join(" ")}
    </p>
  ) : null;
}

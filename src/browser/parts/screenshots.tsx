// In the report, a screenshot goes to "Review my games" if its game is over, or else to "Help with my game".
import type { JSX } from "preact";
import { writeClues } from "../board/address.ts";
import type { Entry } from "../board/entry.ts";
import type { Game } from "../kept-games.ts";
import { ScreenshotDialog } from "../screenshots/dialog.tsx";
import { usePasted } from "./games-field.tsx";

function lineOf({ guesses, patterns, hard }: Game): string {
  return guesses!.map((guess, i) => `${guess}=${patterns![i]}`).join(" ") + (hard ? " *" : "");
}

export function Screenshots(): JSX.Element {
  const [{ text }, change] = usePasted("report", false);
  const use = (finished: readonly Game[], unfinished: Entry | undefined): void => {
    const lines = finished.map(lineOf).filter((line) => !text.split("\n").includes(line));
    // Below a chat, they would pass for the end of its last message.
    if (finished.length > 0) change({ text: [...lines, text].join("\n").trimEnd(), asked: true });
    if (unfinished) location.hash = writeClues(unfinished);
    document.getElementById(unfinished ? "position" : "review")!.scrollIntoView();
  };
  return <ScreenshotDialog onUse={use} />;
}

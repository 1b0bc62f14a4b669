import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import { squares } from "../../game/pattern.ts";
import { Button } from "../parts/controls.tsx";

function shareText({ clues, state, mode, maxGuesses }: Game): string {
  const score = `${state === "won" ? clues.length : "X"}/${maxGuesses}${mode === "hard" ? "*" : ""}`;
  return `Guesswork ${score}\n\n${clues.map(({ pattern }) => squares(pattern)).join("\n")}`;
}

/** What can be done when a round is over. */
export function Ending({ game, onNext }: { game: Game; onNext: () => void }): JSX.Element {
  const [copied, setCopied] = useState<boolean | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(shareText(game));
      setCopied(true);
    } catch {
      setCopied(false);
    }
  };
  return (
    <>
      <div class="controls">
        <Button class="primary" onClick={onNext}>
          New round
        </Button>
        <Button onClick={copy}>Copy result</Button>
        <span role="status">
          {copied !== null && (copied ? "Copied." : "The clipboard is blocked. Copy it from here:")}
        </span>
      </div>
      {copied === false && <pre>{shareText(game)}</pre>}
    </>
  );
}

// A link to a finished game. The whole game is in its fragment, which no server sees.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readClues, writeClues } from "../board/address.ts";
import { gameOf } from "../board/entry.ts";
import { cluesIn, type Game } from "../kept-games.ts";
import { type Page, usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";
import { ReviewSoFar, useReview } from "../parts/result.tsx";
import { dayText } from "./days.ts";

/** Encoded, so that the address itself spoils nothing. Null for a game without words. */
export function linkTo({ lexicon }: Page, game: Game): string | null {
  const { answer, hard, date, hinted } = game;
  const clues = cluesIn(lexicon, game);
  if (clues.length === 0) return null;
  const more = new URLSearchParams({ date: date ?? "", hinted: hinted.join() });
  const fields = `${writeClues({ clues, answer, mode: hard ? "hard" : "normal" })}&${more}`;
  const code = toBase64url(new TextEncoder().encode(fields));
  return new URL(`#shared=${code}`, location.href).href;
}

function readLink(page: Page, code: string): Game | null {
  let fields: URLSearchParams;
  try {
    fields = new URLSearchParams(new TextDecoder().decode(fromBase64url(code)));
  } catch {
    return null;
  }
  const found = readClues(page, fields);
  const date = /^\d{4}-\d\d-\d\d$/.exec(fields.get("date")!)?.[0];
  const game = found?.dropped.length === 0 ? gameOf(page, found.entry, date) : null;
  return game && { ...game, hinted: fields.get("hinted")?.split(",") ?? [] };
}

function SharedReview({ game }: { game: Game }): JSX.Element {
  return <ReviewSoFar game={game} review={useReview(game)} />;
}

export function SharedScreen({ code }: { code: string }): JSX.Element {
  const game = readLink(usePage(), code);
  const [isShown, setShown] = useState(false);
  return (
    <>
      <h2>A shared game{game?.date && `, from ${dayText(game.date)}`}</h2>
      {!game ? (
        <p role="alert">
          This link is cut short, or is for another list of words. Ask for it again.
        </p>
      ) : isShown ? (
        <SharedReview game={game} />
      ) : (
        <div class="card">
          <p>
            <b>This will spoil the puzzle.</b> It shows every guess, and the answer.
          </p>
          <div class="controls">
            <Button class="primary" onClick={() => setShown(true)}>
              Show the game
            </Button>
            <a class="button" href="#today">
              Not yet
            </a>
          </div>
        </div>
      )}
    </>
  );
}

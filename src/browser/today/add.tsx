// Games that are over, from their words, a paste or a file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { PlayedGame } from "../../game/played-game.ts";
import type { UserFile } from "../../input/decode.ts";
import { formatOf } from "../../input/screenshot/picture.ts";
import { IN_PAGE } from "../../report/wording.ts";
import { prefixed, say } from "../../text/message.ts";
import { count } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { type Game, today } from "../kept-games.ts";
import { usePage } from "../page.ts";
import { GamesField, type Pasted, selectionIn, UNASKED, usePasted } from "../parts/games-field.tsx";
import { chosenIn, giveScreenshots } from "../screenshots/choose.tsx";
import { useSetting } from "../settings.tsx";
import { addressOf, useToday } from "./context.ts";
import { dateOfPuzzle } from "./days.ts";
import { Unsaved } from "./history.tsx";

const MAX_NOTES = 20;

interface Outcome {
  readonly text: string;
  readonly notes?: readonly string[];
  /** Where to see what was added. */
  readonly address?: string;
}

function ownGame(game: PlayedGame, hard: boolean, date: string | null): Game {
  return { ...game, hard: game.hard || hard, date: game.date ?? date, hinted: game.hinted ?? [] };
}

/** For one line of words, the word that is wrong says more than the reader's whole message. */
function slipIn(lexicon: Lexicon, text: string): string | undefined {
  const words = /^[\p{L} ,]+$/u.test(text.trim()) ? text.match(/\p{L}+/gu)! : [];
  const odd = words.find((word) => lexicon.lengthOf(lexicon.spell(word)) !== lexicon.length);
  return odd && `${quote(odd)} is not a word of ${lexicon.length} letters.`;
}

export function AddScreen(): JSX.Element {
  const { lexicon, maxGuesses, worker } = usePage();
  const { games: kept } = useToday();
  const [pasted, change] = usePasted("today", useSetting("hard"));
  const [file, setFile] = useState<UserFile>();
  const [outcome, setOutcome] = useState<Outcome>();

  const add = async (own: UserFile | undefined, given: Pasted): Promise<Outcome | undefined> => {
    const { text, hard } = given;
    if (!own && text.trim() === "")
      return { text: "Type your guesses first, with the answer last." };
    const source = own ?? { name: "that text", content: text };
    const read = await worker.request("games", { file: source, ...selectionIn(given) });
    const players = [...new Set(read.games.flatMap((game) => game.player ?? []))];
    if (players.length > 1) {
      change({ players, games: read.gameNames });
      return {
        text: "These are the games of several players. Choose your name, and press Review.",
      };
    }
    const isOver = ({ won, length, guesses }: PlayedGame): boolean =>
      won || guesses === null || length >= maxGuesses;
    const notes = [
      ...read.leftOut.map(({ line, reason }) => prefixed(`Left out line ${line}: `, reason)),
      ...read.games.flatMap((game) =>
        isOver(game) ? [] : `Left out line ${game.line}: that game is not over.`,
      ),
      ...read.notes,
    ].map((note) => say(note, IN_PAGE));
    const ended = read.games.filter(isOver);
    // One game that is typed in is today's. A file says for itself when and how it was played.
    const usual = !own && ended.length === 1 ? today() : null;
    const isDaily = lexicon.builtIn === "daily" && (read.gameNames[0] ?? "Wordle") === "Wordle";
    const dateOf = ({ puzzle }: PlayedGame): string | null =>
      (isDaily && puzzle !== null && dateOfPuzzle(puzzle)) || usual;
    const { ids, added } = kept.add(ended.map((game) => ownGame(game, hard && !own, dateOf(game))));
    const address = ids.length === 1 ? addressOf(ids[0]) : "#history";
    const isWhole = ids.length === read.games.length + read.leftOut.length;
    if (isWhole && !own) change({ text: "" });
    if (ids.length === 1 && notes.length === 0 && !own) return void location.assign(address);
    const old = ids.length - added.length;
    if (ids.length === 1 && old === 1)
      return { text: "You have that game already. To correct it:", address };
    const summary = `Added ${count(added.length, "game")}.${old > 0 ? ` You had ${count(old, "game")} already.` : ""}`;
    return { text: summary, notes, address: ids.length > 0 ? address : undefined };
  };
  const attempt = async (own: UserFile | undefined, given: Pasted): Promise<void> => {
    try {
      setOutcome({ text: "Reading…" });
      setOutcome(await add(own, given));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setOutcome({ text: (!own && slipIn(lexicon, given.text)) || say(error, IN_PAGE) });
    }
  };
  const importFile = async (event: Event): Promise<void> => {
    const [chosen] = chosenIn(event);
    if (!chosen) return;
    const own = { name: chosen.name, content: new Uint8Array(await chosen.arrayBuffer()) };
    if (formatOf(own.content)) return giveScreenshots([chosen]);
    setFile(own);
    change(UNASKED);
    await attempt(own, { ...pasted, ...UNASKED });
  };
  const edit = (changes: Partial<Pasted>): void => {
    if ("text" in changes) setFile(undefined);
    change(changes);
  };

  const { text, notes = [], address } = outcome ?? {};
  return (
    <>
      <h2>Add a finished game</h2>
      <p>
        Type your guesses, with the answer last even if you lost, or paste what you shared. For
        several games, give each a line. You can also choose, paste or drop screenshots. Nothing
        leaves this device.
      </p>
      <GamesField
        pasted={pasted}
        onChange={edit}
        onReview={() => attempt(pasted.players.length > 1 ? file : undefined, pasted)}
        anyone="Choose your name"
      >
        <label class="button">
          Import a file
          <input type="file" class="spoken" onChange={importFile} />
        </label>
      </GamesField>
      <div role="status">
        {text && (
          <p class="message">
            {text}{" "}
            {address && (
              <a href={address}>See {address === "#history" ? "your history" : "its review"}.</a>
            )}
          </p>
        )}
        {notes.slice(0, MAX_NOTES).map((note) => (
          <p class="note">{note}</p>
        ))}
        {notes.length > MAX_NOTES && (
          <p class="note">And {count(notes.length - MAX_NOTES, "more notice")}.</p>
        )}
      </div>
      <Unsaved />
    </>
  );
}

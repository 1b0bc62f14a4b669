// One kept game: its review, and the ways to correct or delete it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../game/input-error.ts";
import { readTypedGame } from "../../input/typed-game.ts";
import { Fold } from "../../report/parts/data-table.tsx";
import { whyNotHard } from "../board/entry.ts";
import { cluesIn, type KeptGame, useGames } from "../kept-games.ts";
import { type Page, usePage } from "../page.ts";
import { bound, Button, Toggle, WordField } from "../parts/controls.tsx";
import { Result } from "../parts/result.tsx";
import { useToday } from "./context.ts";
import { labelOf, Unsaved } from "./history.tsx";
import { useReviews } from "./reviews.ts";
import { linkTo } from "./shared.tsx";

interface Fields {
  readonly words: string;
  /** Of a lost game. */
  readonly answer: string;
  readonly date: string;
  readonly hard: boolean;
}

function fieldsOf({ guesses, answer, won, date, hard }: KeptGame): Fields {
  return {
    words: guesses?.join(" ") ?? "",
    answer: (!won && answer) || "",
    date: date ?? "",
    hard,
  };
}

/** Throws an `InputError` unless the fields make a whole game. */
function corrected(page: Page, game: KeptGame, fields: Fields): KeptGame {
  const { lexicon, maxGuesses } = page;
  const { words, answer, hard } = fields;
  let next = { ...game, date: fields.date || null, hard };
  const old = fieldsOf(game);
  if (words !== old.words || answer !== old.answer) {
    if (!game.won && game.answer === null && answer.trim() === "")
      throw new InputError("Give the answer too, even if it is your last guess.");
    const typed = { words: [words], answer: answer.trim() || undefined };
    const [read] = readTypedGame(typed, lexicon, maxGuesses).games;
    if (!read.won && read.length < maxGuesses)
      throw new InputError(`No guess is the answer, but a lost game has ${maxGuesses} guesses.`);
    const patterns = read.guesses!.map((guess) => lexicon.pattern(guess, read.answer!));
    if (game.guesses === null && game.patterns && String(patterns) !== String(game.patterns))
      throw new InputError("These words don't give the colours that you pasted. Check each one.");
    const { guesses, length, won } = read;
    next = { ...next, guesses, patterns, answer: read.answer, length, won };
  }
  const illegal = hard && whyNotHard(page, { clues: cluesIn(lexicon, next), mode: "hard" });
  if (illegal) throw new InputError(illegal);
  return next;
}

function Correction({ game }: { game: KeptGame }): JSX.Element {
  const page = usePage();
  const { games, board } = useToday();
  const [fields, setFields] = useState(() => fieldsOf(game));
  const [said, say] = useState("");
  const edit = (changes: Partial<Fields>): void => (setFields({ ...fields, ...changes }), say(""));
  const save = (event: Event): void => {
    event.preventDefault();
    try {
      games.save(corrected(page, game, fields));
      board.release(game.id);
      say("Saved.");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say(error.problem);
    }
  };
  return (
    <form class="correction" onSubmit={save}>
      <WordField label="Your guesses" value={fields.words} onInput={(words) => edit({ words })} />
      <div class="controls">
        <WordField
          label="The answer, if you lost"
          value={fields.answer}
          onInput={(answer) => edit({ answer })}
        />
        <label class="field">
          Date
          <input
            type="date"
            {...bound({ value: fields.date, onInput: (date) => edit({ date }) })}
          />
        </label>
      </div>
      <div class="controls">
        <button type="submit">Save</button>
        <Toggle label="Hard mode" checked={fields.hard} onChange={(hard) => edit({ hard })} />
      </div>
      <p class="note status" role="status">
        {said}
      </p>
    </form>
  );
}

function Kept({ game, onDelete }: { game: KeptGame; onDelete: () => void }): JSX.Element {
  const page = usePage();
  const { board } = useToday();
  const [review] = useReviews([game]);
  const isUnderWay = board.state.entry.clues.length > 0 && board.state.kept === null;
  const startOver = (): void => {
    if (!isUnderWay) board.clear();
    location.assign("#today");
  };
  return (
    <>
      <h2>
        {labelOf(game)}
        {game.hard && ", in hard mode"}
      </h2>
      <Unsaved />
      <Result game={game} review={review} link={linkTo(page, game)}>
        <Button class="primary" onClick={startOver}>
          {isUnderWay ? "Back to my game" : "New game"}
        </Button>
      </Result>
      <Fold title={game.guesses ? "Correct or delete this game" : "Add your words, or delete it"}>
        <Correction game={game} />
        <Button class="danger" onClick={onDelete}>
          Delete this game
        </Button>
      </Fold>
    </>
  );
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const { games, board } = useToday();
  const game = useGames(games).find((each) => each.id === id);
  const [deleted, setDeleted] = useState<KeptGame>();
  const remove = (): void => {
    setDeleted(game);
    board.release(id);
    games.remove(id);
  };
  if (game) return <Kept game={game} onDelete={remove} />;
  return (
    <>
      <h2 aria-live="polite">
        {deleted ? "The game is deleted" : "This browser doesn't have that game"}
      </h2>
      <div class="controls">
        <a class="button" href="#history">
          All my games
        </a>
        {deleted && <Button onClick={() => games.save(deleted)}>Undo</Button>}
      </div>
    </>
  );
}

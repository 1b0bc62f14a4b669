// The box into which games are typed or pasted, in both pages.
import type { ComponentChildren, JSX } from "preact";
import { isAmong, LANGUAGES, NUMBER_GAMES } from "../../game/list-names.ts";
import type { Selection } from "../../input/games.ts";
import { nameOf } from "../../report/review/league-sentences.ts";
import { usePage } from "../page.ts";
import { ChooseScreenshots } from "../screenshots/choose.tsx";
import { Stored, useStorage } from "../storage.ts";
import { Button, Select, TextField, Toggle } from "./controls.tsx";

export interface Pasted {
  readonly text: string;
  /** For the games that don't say so themselves. */
  readonly hard: boolean;
  /** Whether the button has been pressed since the text was last changed. */
  readonly asked: boolean;
  /** Whose games, and of which game. Each is empty until it is chosen. */
  readonly player: string;
  readonly game: string;
  /** What there is to choose from. A review of one player no longer names the others. */
  readonly players: readonly string[];
  readonly games: readonly string[];
}

const PASTED_VERSION = 1;
export const UNASKED = { asked: false, player: "", game: "", players: [], games: [] };

/** It outlasts a reload but not its tab, as a chat is other people's too. */
export function usePasted(
  part: string,
  hard: boolean,
): [Pasted, (changes: Partial<Pasted>) => void] {
  const { builtIn } = usePage().lexicon;
  const list = isAmong([...LANGUAGES, ...NUMBER_GAMES], builtIn) ? `:${builtIn}` : "";
  const stored = new Stored<Pasted>(
    `guesswork:pasted:${part}${list}`,
    PASTED_VERSION,
    "sessionStorage",
  );
  useStorage(stored.key);
  const read = (): Pasted => ({ text: "", hard, ...UNASKED, ...stored.read() });
  const change = (changes: Partial<Pasted>): void =>
    stored.write({ ...read(), ...("text" in changes && UNASKED), ...changes });
  return [read(), change];
}

export function selectionIn({ player, game }: Pasted): Selection {
  return { player: player || undefined, game: game || undefined };
}

export function GamesField(props: {
  pasted: Pasted;
  onChange: (changes: Partial<Pasted>) => void;
  onReview: () => void;
  /** The first choice of player. */
  anyone: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { pasted, onChange, onReview, anyone } = props;
  const { text, hard, players, games } = pasted;
  const { examples } = usePage();
  return (
    <>
      <TextField
        label="Your games"
        value={text}
        placeholder={examples.game.join(" ")}
        onInput={(text) => onChange({ text })}
      />
      <div class="controls">
        <Button class="primary" onClick={onReview}>
          Review
        </Button>
        <ChooseScreenshots />
        {props.children}
        <Toggle label="All in hard mode" checked={hard} onChange={(hard) => onChange({ hard })} />
      </div>
      <div class="controls">
        {games.length > 1 && (
          <Select
            label="Game"
            value={pasted.game || games[0]}
            options={games.map((game) => [game, game])}
            onInput={(game) => onChange({ game, player: "", players: [] })}
          />
        )}
        {players.length > 1 && (
          <Select
            label="Player"
            value={pasted.player}
            options={[["", anyone], ...players.map((player) => [player, nameOf(player)])]}
            onInput={(player) => onChange({ player })}
          />
        )}
      </div>
    </>
  );
}

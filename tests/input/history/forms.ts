// Ways to write down games, for the tests that read them back.
import { colour, squares } from "../../../src/game/pattern.ts";

export interface Game {
  guesses: string[];
  answer: string;
  player: string;
  date: string;
  puzzle: number;
}

/** What a form keeps of a game. */
export type Kept = "guesses" | "patterns" | "player" | "date" | "puzzle";

export interface Form {
  keeps: Kept[];
  /** One game, on lines of its own. */
  write: (game: Game) => string;
  /** A remark, where the form has room for one. */
  say?: (remark: string, game: Game) => string;
  /** The whole file. By default, a blank line parts the entries. */
  join?: (entries: string[]) => string;
}

export const isWon = ({ guesses, answer }: Game) => guesses.at(-1) === answer;
export const patternsOf = ({ guesses, answer }: Game) => guesses.map((one) => colour(one, answer));

const score = (game: Game) => (isWon(game) ? game.guesses.length : "X");
const rows = (game: Game) => patternsOf(game).map(squares);
const header = (game: Game) => `Wordle ${game.puzzle.toLocaleString("en")} ${score(game)}/6`;
const share = (game: Game) => `${header(game)}\n\n${rows(game).join("\n")}`;
const typed = (game: Game) =>
  game.guesses.join(" ") + (isWon(game) ? "" : ` answer=${game.answer}`);
const cells = ({ guesses }: Game) => [...guesses, "", "", "", "", ""].slice(0, 6);
const dayFirst = ({ date }: Game) => date.split("-").reverse().join("/");
const monthFirst = ({ date }: Game) => date.replace(/^20(..)-0?(.+)-(..)$/, "$2/$3/$1");
const under = (first: string) => (entries: string[]) => [first, ...entries].join("\n");
const array = (entries: string[]) => `[\n${entries.join(",\n")}\n]`;

const SLACK = { "🟩": "large_green", "🟨": "large_yellow", "⬛": "black_large" };
const inCodes = (text: string) => text.replace(/🟩|🟨|⬛/gu, (one) => `:${SLACK[one]}_square:`);

function chat(keeps: Kept[], say: Form["say"], join = (all: string[]) => all.join("\n")): Form {
  const write = (game: Game) => say(share(game), game);
  return { keeps: ["patterns", "player", "puzzle", ...keeps], write, say, join };
}

/** Forms that may be mixed in one text. */
export const BLOCKS: Record<string, Form> = {
  typed: { keeps: ["guesses"], write: typed },
  labelled: {
    keeps: ["guesses", "player", "date"],
    write: (game) => `${game.date} ${game.player}: ${typed(game)}`,
  },
  clues: {
    keeps: ["guesses", "patterns"],
    write: (game) => game.guesses.map((one, i) => `${one}=${patternsOf(game)[i]}`).join(" "),
  },
  grid: { keeps: ["patterns", "puzzle"], write: share },
  "words beside": {
    keeps: ["guesses", "patterns", "puzzle"],
    write: (game) =>
      [header(game), ...rows(game).map((row, i) => `${row} ${game.guesses[i]}`)].join("\n"),
  },
  "words under": {
    keeps: ["guesses", "patterns", "puzzle"],
    write: (game) => `${share(game)}\n${game.guesses.join(" ")}`,
  },
  score: { keeps: ["puzzle"], write: header },
};

/** Forms of a whole file. */
export const FILES: Record<string, Form> = {
  "a sheet of guesses": {
    keeps: ["guesses", "player", "date"],
    write: (game) => [game.player, dayFirst(game), ...cells(game), game.answer].join(";"),
    join: under("Who;Date;Guess 1;Guess 2;Guess 3;Guess 4;Guess 5;Guess 6;Answer"),
  },
  "a table of scores": {
    keeps: ["player", "puzzle"],
    write: (game) => [game.puzzle, score(game), game.player, game.answer].join(),
    join: under("day,tries,name,word"),
  },
  "JSON records": {
    keeps: ["guesses", "player", "date", "puzzle"],
    write: (game) => JSON.stringify({ ...game, won: isWon(game), hardMode: false }, null, 1),
    join: array,
  },
  "JSON Lines of scores": {
    keeps: ["player", "date"],
    write: (game) =>
      JSON.stringify({
        user: game.player,
        timestamp: Date.parse(game.date),
        attempts: game.guesses.length,
        solved: isWon(game),
      }),
    join: (entries) => entries.join("\n"),
  },
  "names before share text": chat([], (text, { player }) => `${player}: ${text}`),
  "WhatsApp on an iPhone": chat(
    ["date"],
    (text, game) => `\u200e[${dayFirst(game)}, 08:02:11] ${game.player}: ${text}`,
  ),
  "WhatsApp on Android": chat(
    ["date"],
    (text, game) => `${monthFirst(game)}, 8:02\u202fAM - ${game.player}: ${text}`,
  ),
  "Discord, copied": chat(
    ["date"],
    (text, game) => `${game.player} — ${monthFirst(game)}, 8:02 AM\n${text}`,
  ),
  "Discord, exported": chat(
    ["date"],
    (text, game) => `[${monthFirst(game)} 8:02 AM] ${game.player}\n${text}\n\n`,
  ),
  "Slack, copied": chat([], (text, { player }) => `${player}\n  8:02 AM\n${inCodes(text)}`),
  "Slack, exported": chat(
    ["date"],
    (text, { player, date }) =>
      JSON.stringify({
        type: "message",
        user: "U0123",
        ts: `${Date.parse(date) / 1000}.000200`,
        text: inCodes(text),
        user_profile: { real_name: player },
      }),
    array,
  ),
};

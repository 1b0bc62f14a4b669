import { quote } from "../text/quote.ts";
import { unknownOptions, warn } from "../text/warning.ts";
import { InputError, requireObject, requireText } from "./input-error.ts";
import { type Lexicon, requireLexicon } from "./lexicon.ts";
import { type Mode, whyIllegal } from "./mode.ts";
import { type Clue, isWin } from "./pattern.ts";
import { candidatesAfter } from "./position.ts";
import { spellerOf } from "./speller.ts";
import { type Host, type HostName, variantOf } from "./variant.ts";

export interface GameOptions {
  readonly mode?: Mode;
  readonly maxGuesses?: number;
}

export type GuessResult =
  ({ readonly accepted: true } & Clue) | { readonly accepted: false; readonly reason: string };

interface RoundOptions extends GameOptions {
  /** The adversary takes null for the answer. */
  readonly host?: HostName;
}

function answerFor(lexicon: Lexicon, { deals }: Host, given: string | null): string | null {
  if (!deals) {
    if (given === null) return null;
    throw new InputError("The adversary has no answer until the game is won. Give null for it.");
  }
  const word = lexicon.find(given!);
  if (word !== undefined && lexicon.isAnswer(word)) return word;
  throw new InputError(`${quote(given!)} is not one of the answers. Choose one that is.`);
}

/** One round on one board. A refused guess costs no turn. */
export class Game<Answer extends string | null = string> {
  /** Null against the adversary. */
  readonly answer: [Answer] extends [string] ? string : string | null;
  readonly mode: Mode;
  readonly maxGuesses: number;

  readonly #lexicon: Lexicon;
  readonly #host: Host;
  #clues: readonly Clue[] = [];
  /** Worked out when first asked for, as many callers never ask. */
  #candidates: readonly string[] | undefined;

  constructor(lexicon: Lexicon, answer: Answer, options: RoundOptions = {}) {
    const { mode, maxGuesses, host } = requireObject(options, "the options");
    unknownOptions(options, ["mode", "maxGuesses", "host"], "a Game").forEach(warn);
    const variant = variantOf({ mode, maxGuesses, host });
    this.answer = answerFor(requireLexicon(lexicon), variant.host, answer) as typeof this.answer;
    this.mode = variant.mode;
    this.maxGuesses = variant.maxGuesses;
    this.#host = variant.host;
    this.#lexicon = lexicon;
    this.#candidates = lexicon.answers;
  }

  get clues(): readonly Clue[] {
    return this.#clues;
  }

  /** The answers that fit every clue so far. */
  get candidates(): readonly string[] {
    return (this.#candidates ??= candidatesAfter(this.#lexicon, this.#clues));
  }

  get state(): "playing" | "won" | "lost" {
    if (this.#clues.some(({ pattern }) => isWin(pattern))) return "won";
    return this.#clues.length < this.maxGuesses ? "playing" : "lost";
  }

  guess(typed: string): GuessResult {
    const refuse = (reason: string): GuessResult => ({ accepted: false, reason });
    const { capitals } = spellerOf(this.#lexicon);
    requireText(typed, "a guess");
    if (this.state !== "playing") return refuse("The game is over.");
    if (this.#lexicon.lengthOf(this.#lexicon.spell(typed)) !== this.#lexicon.length) {
      return refuse(`A guess needs ${this.#lexicon.length} letters.`);
    }
    const guess = this.#lexicon.find(typed);
    if (guess === undefined) return refuse(`${capitals(typed.trim())} is not in the dictionary.`);
    const rule = whyIllegal(this.#lexicon, guess, this.#clues, this.mode);
    if (rule) return refuse(`${capitals(guess)} breaks ${this.mode} mode: ${rule}.`);

    const clue = { guess, pattern: this.#host.reply(this.#lexicon, guess, this) };
    this.#clues = [...this.#clues, clue];
    this.#candidates = undefined;
    return { accepted: true, ...clue };
  }
}

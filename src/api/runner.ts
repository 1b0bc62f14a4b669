// Runs a program's calls as the commands would run them on the same lists.
import { Context, type Control } from "../app/context.ts";
import { isOurGame, TIME_LIMITS } from "../app/defaults.ts";
import { ownThread } from "../engine/pool/threads.ts";
import { Lexicon } from "../game/lexicon.ts";
import { ENGLISH_LISTS, LANGUAGES, type ListName, NUMBER_GAMES } from "../game/list-names.ts";
import { loweredRepeatsNote } from "../input/past-answers.ts";
import { answersOf, familiarWords, guessesOf } from "../node/built-in.ts";
import { explainMemory } from "../node/memory.ts";
import { WorkerThreads } from "../node/threads.ts";
import { warn } from "../text/warning.ts";
import type { Runner } from "./calls.ts";

/** No language's list is shorter than this. */
const MIN_LANGUAGE = 4000;

/** A program's lexicon doesn't say where its words came from, so they are compared with our lists. */
export function recognise(lexicon: Lexicon): { answers?: string; guesses?: string } {
  const { listed, guesses, excluded, alphabet } = lexicon;
  const isMadeOf = (words: readonly string[], ...parts: Iterable<string>[]): boolean => {
    const whole = new Set(parts.flatMap((part) => [...part]));
    return whole.size === words.length && words.every((word) => whole.has(word));
  };
  const isListed = (name: ListName): boolean => {
    const words = answersOf(name, alphabet);
    return words.length === listed.length && isMadeOf(listed, words);
  };
  const isDictionary = (name: ListName | "answers"): boolean =>
    isMadeOf(guesses, name === "answers" ? [] : guessesOf(name, alphabet), listed, excluded.keys());
  const names: readonly ListName[] = [
    ...(lexicon.length === 5 ? ENGLISH_LISTS : []),
    ...(lexicon.length === 5 && guesses.length >= MIN_LANGUAGE ? LANGUAGES : []),
  ];
  // Making a number game's answers takes a while, and they need no credit.
  const claimed = NUMBER_GAMES.filter((name) => name === lexicon.builtIn);
  return {
    answers: [...claimed, ...names].find(isListed),
    guesses: (["answers", ...names] as const).find(isDictionary),
  };
}

const completed = new WeakMap<Lexicon, Lexicon>();

/** Adds what the commands add to the same lists: the familiar words, and a built-in list's name. */
function withDefaults(lexicon: Lexicon): Lexicon {
  if (completed.has(lexicon)) return completed.get(lexicon)!;
  const lowered = loweredRepeatsNote(lexicon);
  if (lowered) warn(lowered);
  const { answers, guesses } = recognise(lexicon);
  const isOurs = answers === "all" || isOurGame(answers, guesses);
  const language = LANGUAGES.find((name) => name === (answers ?? guesses));
  const familiar =
    lexicon.familiar ?? (language || isOurs ? familiarWords(language ?? answers) : null);
  const isSame = familiar === lexicon.familiar && !answers;
  const made = isSame ? lexicon : new Lexicon({ ...lexicon.toJSON(), familiar, builtIn: answers });
  completed.set(lexicon, made);
  return made;
}

export interface RunOptions extends Control {
  /** By default, one for each core. It never changes a finished result. */
  readonly threads?: number;
  /** The cap on the search's memo, in megabytes. */
  readonly memo?: number;
}

/** Each call has threads of its own, which end with it. */
export function runnerFor(lexicon: Lexicon): Runner {
  return {
    options: ["timeLimit", "onProgress", "signal", "threads", "memo"],
    run(need, options: RunOptions, work) {
      const { threads, memo, signal } = options;
      // Scoring is usually over before workers could start, so it runs on the caller's thread.
      // A call with a signal needs workers, as a busy thread can't notice that it was cancelled.
      const isBrief = need === "scores" && !threads && !signal;
      const timeLimit = options.timeLimit ?? (need === "scores" ? 0 : TIME_LIMITS[need]);
      const started = isBrief ? ownThread() : new WorkerThreads(threads, memo);
      return Context.open(withDefaults(lexicon), started, { ...options, timeLimit })
        .runAndClose(work)
        .catch((error) => Promise.reject(explainMemory(error)));
    },
  };
}

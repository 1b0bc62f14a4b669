// Runs a program's calls as the commands would run them on the same lists.
import { Context, type Control } from "../app/context.ts";
import { isOurGame, TIME_LIMITS } from "../app/defaults.ts";
import { ownThread } from "../engine/pool/threads.ts";
import { Lexicon } from "../game/lexicon.ts";
import { loweredRepeatsNote } from "../input/past-answers.ts";
import { BUILT_IN_NAMES, builtInList, familiarWords } from "../node/built-in.ts";
import { explainMemory } from "../node/memory.ts";
import { WorkerThreads } from "../node/threads.ts";
import { warn } from "../text/warning.ts";
import type { Runner } from "./calls.ts";

/** A program's lexicon doesn't say where its words came from, so they are compared with our lists. */
export function recognise(lexicon: Lexicon): { answers?: string; guesses?: string } {
  const { listed, guesses, excluded } = lexicon;
  const isMadeOf = (words: readonly string[], ...parts: Iterable<string>[]): boolean => {
    const whole = new Set(parts.flatMap((part) => [...part]));
    return whole.size === words.length && words.every((word) => whole.has(word));
  };
  const names = lexicon.length === 5 ? BUILT_IN_NAMES : [];
  const lists = names.map((name) => ({ name, words: builtInList(name) }));
  const dictionaries = [{ name: "answers", words: [] }, ...lists];
  return {
    answers: lists.find(({ words }) => words.length === listed.length && isMadeOf(listed, words))
      ?.name,
    guesses: dictionaries.find(({ words }) => isMadeOf(guesses, words, listed, excluded.keys()))
      ?.name,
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
  const familiar = lexicon.familiar ?? (isOurs ? familiarWords(answers) : null);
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

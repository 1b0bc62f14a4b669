import { Context } from "../app/context.ts";
import type { Threads } from "../engine/pool/threads.ts";
import { type Speller, spellerOf } from "../game/speller.ts";
import type { CommonFlags } from "./flags.ts";
import { onInterrupt } from "./interrupt.ts";
import { type Lists, loadLists } from "./lists.ts";
import { notice, showProgress } from "./terminal.ts";

/** What every command starts with. */
export interface Begun {
  readonly lists: Lists;
  readonly speller: Speller;
  readonly context: Context;
}

export type Action<Flags> = (begun: Begun, args: readonly string[], flags: Flags) => Promise<void>;

export function begin(threads: Threads, flags: CommonFlags): Begun {
  const lists = loadLists(flags);
  const speller = spellerOf(lists.lexicon);
  const control = { timeLimit: flags.timeLimit, onProgress: showProgress(speller) };
  return { lists, speller, context: Context.open(lists.lexicon, threads, control) };
}

/** Has the first Ctrl-C end the search, not the command. */
export function windUpOnInterrupt(context: Context): void {
  onInterrupt(() => {
    notice("Interrupted: stopping at the best found so far.");
    context.stop();
  });
}

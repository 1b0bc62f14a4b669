import type { NamedLexicon } from "../app/compare.ts";
import { Context } from "../app/context.ts";
import type { Threads } from "../engine/pool/threads.ts";
import { type Speller, spellerOf } from "../game/speller.ts";
import type { CommonFlags } from "./flags.ts";
import { type Lists, loadEach } from "./lists.ts";
import { showProgress } from "./terminal.ts";

/** What every command starts with. */
export interface Begun {
  readonly lists: Lists;
  /** The answers, or each of `--lists`. The other fields are for the first. */
  readonly named: readonly NamedLexicon[];
  readonly speller: Speller;
  readonly context: Context;
}

/** A command. `Own` has its own flags, which are named as the fields of its request are. */
export type Action<Own> = (begun: Begun, args: string[], flags: CommonFlags & Own) => Promise<void>;

export function begin(threads: Threads, flags: CommonFlags): Begun {
  const named = loadEach(flags);
  const [lists] = named;
  const speller = spellerOf(lists.lexicon);
  const control = { timeLimit: flags.timeLimit, onProgress: showProgress.bind(null, speller) };
  return { lists, named, speller, context: Context.open(lists.lexicon, threads, control) };
}

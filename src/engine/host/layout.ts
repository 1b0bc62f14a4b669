import { InputError } from "../../game/input-error.ts";
import { option, remedy } from "../../text/message.ts";

export const MB = 2 ** 20;

/** The most that the search's pattern table may take. Nothing else needs the table. */
const TABLE_BUDGET = 1024 * MB;
export const PAGE_BYTES = 65_536;

/** A little under what 32-bit WebAssembly can address. */
const MAX_BYTES = 4000 * MB;
const SHARD_BYTES = 131_072;
/** The length of the x log₂ x table. The kernel asks the host about the few heavier buckets. */
const MAX_LOGS = 65_536;

export interface Shape {
  readonly length: number;
  readonly alphabet: number;
  readonly words: number;
  readonly answers: number;
  /** The total weight of the answers. */
  readonly weight: number;
}

/** Where everything lies in the memory that the threads share. */
export interface Layout {
  readonly cellBytes: 1 | 2 | 4;
  /** The kernel's imports: see `../kernel/host.ts`. */
  readonly constants: Readonly<Record<string, number>>;
  /** What the pattern table takes, or would take if it fitted the budget. */
  readonly tableBytes: number;
  readonly hasTable: boolean;
  /** As many as were asked for, or as fit. Each has a stack. */
  readonly threads: number;
  readonly firstStack: number;
  readonly stackBytes: number;
}

function cellBytesFor({ length, alphabet }: Shape): 1 | 2 | 4 {
  const values = Math.max(3 ** length, alphabet);
  return values <= 2 ** 8 ? 1 : values <= 2 ** 16 ? 2 : 4;
}

function roundUp(bytes: number, unit: number): number {
  return Math.ceil(bytes / unit) * unit;
}

/** Pages cost nothing until they are touched, so the regions are generous. */
export function planLayout(shape: Shape, threads: number, memoBytes?: number): Layout {
  const { length, alphabet, words, answers, weight } = shape;
  // Even a short search touches pages all over the memo, so a short list gets a smaller one.
  memoBytes ??= Math.min(256, 16 + answers / 10) * MB;
  const cellBytes = cellBytesFor(shape);
  const bitsetBytes = roundUp(words, 128) / 8;
  // An odd number of cache lines keeps the rows from competing for the same cache sets.
  const stride = roundUp(words * cellBytes, 64) | 64;
  const tableBytes = answers * stride;
  const hasTable = tableBytes <= TABLE_BUDGET;
  const rows = hasTable ? answers : 0;
  // The answers' own columns are copied together only where that brings them much closer.
  const copyBytes = answers * answers * cellBytes;
  const hasCopy = 2 * answers < words && tableBytes + copyBytes <= TABLE_BUDGET;
  const shards = hasTable ? Math.max(1, Math.floor(memoBytes / SHARD_BYTES)) : 0;

  const logs = Math.min(weight + 1, MAX_LOGS);

  let end = 1024;
  const region = (bytes: number): number => {
    const start = end;
    end = roundUp(end + bytes, 64);
    return start;
  };
  const constants = {
    LENGTH: length,
    ALPHABET: alphabet,
    WORDS: words,
    ANSWERS: answers,
    PATTERNS: 3 ** length,
    WEIGHTED: Number(weight > answers),
    X_LOG_X_COUNT: logs,
    BITSET_BYTES: bitsetBytes,
    TABLE_STRIDE: stride,
    MEMO_SHARDS: shards,
    SHARD_BYTES,
    // Written by the host: each word's letters, each answer's word and the reverse (or -1), each
    // answer's weight, and x log₂ x in fixed point.
    LETTERS: region(words * length * 4),
    ANSWER_WORDS: region(answers * 4),
    WORD_ANSWERS: region(words * 4),
    WEIGHTS: region(answers * 4),
    X_LOG_X: region(logs * 8),
    // Derived once by the kernel: see `../kernel/words.ts` and `../kernel/tiles.ts`.
    TILES: region(words * Math.max(length, 5) * 4),
    TILE_KINDS: region((Math.min(words, length * alphabet) * length + 1) * 16),
    TILE_CODES: region(length * bitsetBytes * 8),
    TERMS: region(words * Math.max(length, 5) * 4),
    FEATURES: region(words * length * 8),
    FEATURE_WORDS: region(2 * length * alphabet * bitsetBytes),
    // Filled as the search goes: see `../kernel/table.ts` and `../kernel/memo.ts`.
    ROW_READY: region(answers),
    TABLE: region(rows * stride),
    ANSWER_TABLE: hasCopy ? region(copyBytes) : 0,
    MEMO: region(shards * SHARD_BYTES),
  };

  const stackBytes = roundUp(
    48 * MB + 1024 * words * cellBytes ** 0.5 + 8 * length ** 2 * alphabet,
    PAGE_BYTES,
  );
  const firstStack = roundUp(end, PAGE_BYTES);
  const fitting = Math.floor((MAX_BYTES - firstStack) / stackBytes);
  if (fitting < 1) {
    throw new InputError({
      problem: `${words} words over ${alphabet} different letters, with a memo of ${Math.round(memoBytes / MB)} MB, need more than 4 GB.`,
      remedy: remedy`Use fewer guesses, or lower ${option("memo")}.`,
    });
  }
  threads = Math.min(threads, fitting);
  return { cellBytes, constants, tableBytes, hasTable, threads, firstStack, stackBytes };
}

/** Why there can be no exact search, as the end of a sentence. */
export function overBudget(tableBytes: number): string {
  const megabytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;
  return `its table of every answer against every guess would take ${megabytes(tableBytes)}, and the budget is ${megabytes(TABLE_BUDGET)}`;
}

/** Says that a result goes without exact search, for the reason that `overBudget` gave. */
export function searchLeftOut(reason: string): string {
  return `Exact search was left out: ${reason}.`;
}

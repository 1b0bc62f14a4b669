import { BINARIES } from "#kernel-binaries";
import { fromBase64 } from "@exodus/bytes/base64.js";
import { weightOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { whole } from "../../text/prose.ts";
import { instantiate, xLogX } from "./instance.ts";
import { type Layout, MB, PAGE_BYTES, planLayout } from "./layout.ts";
import { answerNumbers } from "./numbering.ts";

/** The compiled kernel, and a memory that holds a lexicon. It can be posted to workers. */
export interface Workspace {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly layout: Layout;
}

/** Each cell size's kernel, compiled when it is first needed. */
const modules: Record<number, WebAssembly.Module> = {};

function numberLetters(lexicon: Lexicon): { letters: Int32Array; alphabet: number } {
  const numbers = new Map<string, number>();
  const letters = new Int32Array(lexicon.guesses.length * lexicon.length);
  let next = 0;
  for (const word of lexicon.guesses) {
    const own = lexicon.letters(word);
    for (let i = 0; i < own.length; i++) {
      let number = numbers.get(own[i]);
      if (number === undefined) numbers.set(own[i], (number = numbers.size));
      letters[next++] = number;
    }
  }
  return { letters, alphabet: numbers.size };
}

/** The system refused the kernel's memory. The front end adds the likely reason. */
export class MemoryRefused extends Error {}

function reserve(pages: number): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  } catch (cause) {
    const megabytes = whole((pages * PAGE_BYTES) / MB);
    throw new MemoryRefused(
      `The system refused to set aside ${megabytes} MB of memory for WebAssembly.`,
      { cause },
    );
  }
}

export function createWorkspace(
  lexicon: Lexicon,
  threads: number = 1,
  memoBytes?: number,
): Workspace {
  const { answers, guesses, length } = lexicon;
  const { letters, alphabet } = numberLetters(lexicon);
  const weight = weightOf(lexicon, answers);
  const shape = { length, alphabet, words: guesses.length, answers: answers.length, weight };
  const layout = planLayout(shape, threads, memoBytes);
  const pages = (layout.firstStack + layout.threads * layout.stackBytes) / PAGE_BYTES;
  const memory = reserve(pages);

  const { LETTERS, ANSWER_WORDS, WORD_ANSWERS, WEIGHTS, X_LOG_X, X_LOG_X_COUNT } = layout.constants;
  new Int32Array(memory.buffer, LETTERS).set(letters);
  const [answerWords, wordAnswers, weights] = [ANSWER_WORDS, WORD_ANSWERS, WEIGHTS].map(
    (address) => new Int32Array(memory.buffer, address),
  );
  const numbers = answerNumbers(lexicon);
  guesses.forEach((guess, word) => {
    const answer = (wordAnswers[word] = numbers.get(guess) ?? -1);
    if (answer < 0) return;
    answerWords[answer] = word;
    weights[answer] = lexicon.weightOf(guess);
  });
  const logs = new BigInt64Array(memory.buffer, X_LOG_X);
  for (let x = 1; x < X_LOG_X_COUNT; x++) logs[x] = BigInt(xLogX(x));

  const { cellBytes } = layout;
  modules[cellBytes] ??= new WebAssembly.Module(fromBase64(BINARIES[cellBytes]));
  const workspace = { module: modules[cellBytes], memory, layout };
  instantiate(workspace, 0, () => {}).indexWords();
  return workspace;
}

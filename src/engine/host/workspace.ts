import { fromBase64 } from "@exodus/bytes/base64.js";
import { BINARIES } from "#kernel-binaries";
import type { Lexicon } from "../../game/lexicon.ts";
import { whole } from "../../text/numbers.ts";
import { instantiate, LOG_SCALE } from "./instance.ts";
import { DEFAULT_MEMO_BYTES, type Layout, MB, PAGE_BYTES, planLayout } from "./layout.ts";

/** The compiled kernel, and a memory that holds a lexicon. It can be posted to workers. */
export interface Workspace {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly layout: Layout;
}

/** Each cell size's kernel, compiled when it is first needed. */
const modules = new Map<number, WebAssembly.Module>();

function compile(cellBytes: 1 | 2 | 4): WebAssembly.Module {
  if (!modules.has(cellBytes)) {
    modules.set(cellBytes, new WebAssembly.Module(fromBase64(BINARIES[cellBytes])));
  }
  return modules.get(cellBytes)!;
}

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

/** The system refused the kernel's memory. Why it would, only the front end can say. */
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
  memoBytes: number = DEFAULT_MEMO_BYTES,
): Workspace {
  const { answers, guesses, length } = lexicon;
  const { letters, alphabet } = numberLetters(lexicon);
  const shape = { length, alphabet, words: guesses.length, answers: answers.length };
  const layout = planLayout(shape, threads, memoBytes);
  const pages = (layout.firstStack + layout.threads * layout.stackBytes) / PAGE_BYTES;
  const memory = reserve(pages);

  const { LETTERS, ANSWER_WORDS, X_LOG_X } = layout.constants;
  new Int32Array(memory.buffer, LETTERS).set(letters);
  const answerWords = new Int32Array(memory.buffer, ANSWER_WORDS);
  for (let word = 0, answer = 0; answer < answers.length; word++) {
    if (guesses[word] === answers[answer]) answerWords[answer++] = word;
  }
  const xLogX = new BigInt64Array(memory.buffer, X_LOG_X);
  for (let x = 1; x <= answers.length; x++) {
    xLogX[x] = BigInt(Math.round(x * Math.log2(x) * LOG_SCALE));
  }

  const workspace = { module: compile(layout.cellBytes), memory, layout };
  instantiate(workspace, 0, () => {}).indexWords();
  return workspace;
}

import { type Chain, KEY_MASK } from "./groups.ts";

const SLOTS = 2 ** 20;

/** A value and a small note for each position. A new entry takes the slot of whatever was there. */
export class Memo {
  /** Of the entry that was last found. */
  value: number = 0;
  note: number = 0;

  /** For each slot, two hashes and then the value. The note is in the hashes' spare bits. */
  readonly #hashes = new Int32Array(4 * SLOTS);
  readonly #values = new Float64Array(this.#hashes.buffer);

  /** `question` tells apart the values that one position has. */
  find(open: Chain, known: Chain | null, question: number): boolean {
    const slot = slotOf(open, known, question);
    const [first, second] = [this.#hashes[4 * slot], this.#hashes[4 * slot + 1]];
    if (first >>> 2 !== hashOf(open.a, known?.a, question)) return false;
    if (second >>> 2 !== hashOf(open.b, known?.b, 0)) return false;
    this.value = this.#values[2 * slot + 1];
    this.note = 4 * (first & 3) + (second & 3);
    return true;
  }

  /** The note is from 0 to 15. */
  keep(open: Chain, known: Chain | null, question: number, value: number, note: number): void {
    const slot = slotOf(open, known, question);
    this.#hashes[4 * slot] = (hashOf(open.a, known?.a, question) << 2) | (note >> 2);
    this.#hashes[4 * slot + 1] = (hashOf(open.b, known?.b, 0) << 2) | (note & 3);
    this.#values[2 * slot + 1] = value;
  }
}

function hashOf(open: number, known: number = 0, question: number): number {
  return (open + known + question) & KEY_MASK;
}

function slotOf(open: Chain, known: Chain | null, question: number): number {
  return hashOf(open.c, known?.c, question) & (SLOTS - 1);
}

import { type Chain, KEY_MASK } from "./groups.ts";

/** Fresh memory is slow to touch, so the memo starts small, and starts afresh when it grows. */
const SLOTS = { first: 2 ** 14, growth: 8, most: 2 ** 20 };

/** A value and a small note for each position. A new entry takes the slot of whatever was there. */
export class Memo {
  /** Of the entry that was last found. */
  value: number = 0;
  note: number = 0;

  /** For each slot, two hashes and then the value. The note is in the hashes' spare bits. */
  #hashes = new Int32Array(4 * SLOTS.first);
  #values = new Float64Array(this.#hashes.buffer);
  #slots = SLOTS.first;
  #kept = 0;

  /** `question` tells apart the values that one position has. */
  find(open: Chain, known: Chain | null, question: number): boolean {
    const slot = hashOf(open.c, known?.c, question) & (this.#slots - 1);
    const first = this.#hashes[4 * slot];
    const second = this.#hashes[4 * slot + 1];
    if (first >>> 2 !== hashOf(open.a, known?.a, question)) return false;
    if (second >>> 2 !== hashOf(open.b, known?.b, 0)) return false;
    this.value = this.#values[2 * slot + 1];
    this.note = 4 * (first & 3) + (second & 3);
    return true;
  }

  /** The note is from 0 to 15. */
  keep(open: Chain, known: Chain | null, question: number, value: number, note: number): void {
    if (++this.#kept > this.#slots && this.#slots < SLOTS.most) {
      this.#slots *= SLOTS.growth;
      this.#hashes = new Int32Array(4 * this.#slots);
      this.#values = new Float64Array(this.#hashes.buffer);
    }
    const slot = hashOf(open.c, known?.c, question) & (this.#slots - 1);
    this.#hashes[4 * slot] = (hashOf(open.a, known?.a, question) << 2) | (note >> 2);
    this.#hashes[4 * slot + 1] = (hashOf(open.b, known?.b, 0) << 2) | (note & 3);
    this.#values[2 * slot + 1] = value;
  }
}

function hashOf(open: number, known: number = 0, question: number): number {
  return (open + known + question) & KEY_MASK;
}

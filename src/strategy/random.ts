// Random numbers as hashes, so that a seeded game is the same on any thread and in any order.

/** Stirs a number into a state of 32 bits. */
export function stir(state: number, value: number): number {
  let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad) + Math.imul(value + 1, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

export function stateOf(text: string): number {
  return [...text].reduce((state, each) => stir(state, each.codePointAt(0)!), 0);
}

/** From 0 to below 1. Each purpose gets a number of its own from one state. */
export function randomOf(state: number, purpose: number): number {
  return (stir(stir(state, purpose), 0) >>> 0) * 2 ** -32;
}

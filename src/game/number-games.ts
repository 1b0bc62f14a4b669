// The answers of the number games, from their rules.
import type { NumberGame } from "./list-names.ts";

/**
 * Nerdle's. Left of the sign are positive whole numbers with no leading zero, and at least one
 * operator. Fractions may occur on the way, but the result is a whole number from 0 up.
 */
export function equations(length: number): string[] {
  const found: string[] = [];
  // The value so far is (sum + term) / under, where a product or a quotient changes only the term.
  const extend = (text: string, sum: number, term: number, under: number): void => {
    const room = length - text.length - 3;
    for (let next = 1; next < 10 ** room; next++) {
      visit(text, "+", next, sum + term, next * under, under);
      visit(text, "-", next, sum + term, -next * under, under);
      visit(text, "*", next, sum, term * next, under);
      visit(text, "/", next, sum * next, term, under * next);
    }
  };
  const digits = (value: number): number => (value < 10 ? 1 : 1 + digits(Math.floor(value / 10)));
  function visit(text: string, sign: string, next: number, ...[sum, term, under]: number[]): void {
    const value = (sum + term) / under;
    const room = length - text.length - digits(next) - 2;
    if (value >= 0 && Number.isInteger(value) && digits(value) === room)
      found.push(`${text}${sign}${next}=${value}`);
    if (room > 2) extend(text + sign + next, sum, term, under);
  }
  for (let first = 1; first < 10 ** (length - 4); first++) extend(String(first), 0, first, 1);
  return found.sort();
}

/** Those with so many digits, by the sieve of Eratosthenes. */
export function primes(length: number): string[] {
  const isComposite = new Uint8Array(10 ** length);
  const found: string[] = [];
  for (let n = 2; n < isComposite.length; n++) {
    if (isComposite[n]) continue;
    if (n >= isComposite.length / 10) found.push(String(n));
    for (let multiple = n * n; multiple < isComposite.length; multiple += n)
      isComposite[multiple] = 1;
  }
  return found;
}

export const NUMBER_LISTS: Readonly<Record<NumberGame, () => string[]>> = {
  nerdle: () => equations(8),
  "mini-nerdle": () => equations(6),
  primel: () => primes(5),
};

// The one place that knows how likely an answer is: each is as likely as any other.

type Words = readonly string[];

export function weightOf(words: Words): number {
  return words.length;
}

/** The chance that the answer is among some of the candidates, given as words or as their weight. */
export function chanceOf(some: Words | number, candidates: Words): number {
  return (typeof some === "number" ? some : weightOf(some)) / weightOf(candidates);
}

/** What you learn, in bits, when only some of the candidates are left. */
export function bitsOf(left: Words, candidates: Words): number {
  return Math.log2(weightOf(candidates) / weightOf(left));
}

/** The bits that it takes, on average, to name the answer. */
export function bitsNeeded(candidates: Words): number {
  return Math.log2(weightOf(candidates));
}

/** The number of equally likely words that are as hard to choose among, after so many bits. */
export function perplexityAfter(bits: number, candidates: Words): number {
  return 2 ** (bitsNeeded(candidates) - bits);
}

/** What the average game has of a total that is summed over the candidates. */
export function meanOf(total: number, candidates: Words): number {
  return total / weightOf(candidates);
}

/** The mean of a figure that each candidate has. */
export function meanOver(candidates: Words, figure: (word: string) => number): number {
  return meanOf(
    candidates.reduce((total, word) => total + figure(word), 0),
    candidates,
  );
}

/** A candidate by chance, for a number from 0 to below 1. */
export function drawFrom(candidates: Words, random: number): string {
  return candidates[Math.floor(random * weightOf(candidates))];
}

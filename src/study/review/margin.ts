import { sum, variance } from "d3-array";

/** Student's t at 97.5%, for one to four degrees of freedom. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776];
const Z = 1.959964;

/** Beyond the table, the Cornish-Fisher series is right to 0.002. */
function studentT(freedom: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return SMALL_T[freedom - 1] ?? sum(terms, (term, i) => term / freedom ** i);
}

/**
 * Half the width of the 95% interval of each sample's mean. The samples share one estimate of their
 * spread, so that two equal scores don't look like certainty. Null where no spread shows.
 */
export function marginsOf(samples: readonly (readonly number[])[]): (number | null)[] {
  const freedom = sum(samples, ({ length }) => Math.max(0, length - 1));
  const squares = sum(samples, (sample) => (variance(sample) ?? 0) * (sample.length - 1));
  return samples.map(({ length }) =>
    length > 0 && squares > 1e-12
      ? studentT(freedom) * Math.sqrt(squares / freedom / length)
      : null,
  );
}

// Logistic regression, by Newton's method.
import { logistic } from "./odds.ts";

type Vector = readonly number[];

/** A slight pull towards 0, which steadies the terms that few words have. */
const RIDGE = 0.3;
const SETTLED = 1e-6;

export function dot(a: Vector, b: Vector): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}

/** Each row ends in its right-hand side. The matrix is positive definite, so no row need move. */
export function solve(rows: number[][]): number[] {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((each) => each !== pivot)) {
      const factor = row[i] / pivot[i];
      pivot.forEach((value, j) => (row[j] -= factor * value));
    }
  }
  return rows.map((row, i) => row.at(-1)! / row[i]);
}

/** The constants whose `dot` with a case's terms is its log odds. A target is from 0 to 1. */
export function regress(cases: readonly Vector[], targets: Vector): number[] {
  const odds = cases[0].map(() => 0);
  for (;;) {
    const rows = odds.map((value, i) => [
      ...odds.map((_, j) => (i === j ? RIDGE : 0)),
      -RIDGE * value,
    ]);
    for (const [n, terms] of cases.entries()) {
      const chance = logistic(dot(odds, terms));
      const parts = [...terms.map((term) => term * chance * (1 - chance)), targets[n] - chance];
      rows.forEach((row, i) => parts.forEach((part, j) => (row[j] += terms[i] * part)));
    }
    const step = solve(rows);
    step.forEach((change, i) => (odds[i] += change));
    if (!step.some((change) => Math.abs(change) > SETTLED)) return odds;
  }
}

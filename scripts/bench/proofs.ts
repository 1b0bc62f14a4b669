import { available, flagsOf, LATER, type ListFiles, ORIGINAL } from "./lists.ts";
import { check, profile } from "./measure.ts";

/** Searches every opener, and checks the result against Alex Selby's published one. */
function prove(name: string, lists: ListFiles, mode: string, published: string): void {
  const stdout = profile(`Best opener, ${name}, ${mode}: ${published}`, [
    "solve",
    ...flagsOf(lists),
    "--mode",
    mode,
    "--json",
  ]);
  const { guess, total, status } = JSON.parse(stdout);
  check("The best opener", `${guess} ${total} ${status}`, `${published} proved`);
}

export function benchProof(): void {
  if (available(ORIGINAL)) prove("2,315", ORIGINAL, "normal", "salet 7920");
}

export function benchMoreProofs(): void {
  if (!available(ORIGINAL)) return;
  prove("2,315", ORIGINAL, "hard", "salet 8122");
  prove("3,158", LATER, "normal", "tarse 11219");
  prove("3,158", LATER, "hard", "tarse 11627");
}

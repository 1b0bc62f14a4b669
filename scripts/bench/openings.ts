import { available, flagsOf, ORIGINAL } from "./lists.ts";
import { check, profile, REPEATS, row } from "./measure.ts";

interface Ranked {
  readonly status: string;
  readonly ranking: readonly { words: string[]; total: number }[];
}

function rank(job: string, args: readonly string[], repeats?: number): Ranked {
  const ranked = JSON.parse(profile(job, ["openings", ...args, "--json"], repeats)) as Ranked;
  const [{ words, total }] = ranked.ranking;
  row("", `${words.join(" ")}, ${total}, ${ranked.status}`);
  return ranked;
}

export function benchOpenings(): void {
  rank("Pairs of familiar words, default list", [], 3);
  if (!available(ORIGINAL)) return;
  const all = [...flagsOf(ORIGINAL), "--among", "all"];
  const telling = rank("Pairs by entropy, 2,315", [...all, "--by", "entropy"], 3);
  check("The best pair", `${telling.ranking[0].words} ${telling.status}`, "soare,clint proved");
  const quickest = rank("Pairs by guesses, 2,315, limit of 10 s", [...all, "--time-limit", "10"]);
  check("A pair within 8,325", quickest.ranking[0].total <= 8325, true);
  rank("Pairs of answers by guesses, 2,315", flagsOf(ORIGINAL));
  for (const word of ["crane", "slate", "adieu", "fuzzy"])
    rank(
      `Partners of ${word.toUpperCase()}, 2,315`,
      [word, ...all],
      word === "fuzzy" ? 1 : REPEATS,
    );
}

import { median } from "d3-array";
import { available, flagsOf, ORIGINAL } from "./lists.ts";
import { check, guesswork, profile, REPEATS, row, scratchFile, time } from "./measure.ts";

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

/** From the section's first stage to that of a notebook's section, which comes soon after it. */
function benchSection(): void {
  const library = JSON.stringify(import.meta.resolve("guesswork"));
  const program = scratchFile("section.mjs", [
    `import { builtInList, Lexicon, writeReport } from ${library};`,
    `const began = {};`,
    `const lexicon = new Lexicon({ answers: builtInList("everyday"), guesses: builtInList("all") });`,
    `const sections = [{ id: "end", title: "End", compute: () => ({}) }];`,
    `const onProgress = ({ stage }) => (began[stage] ??= performance.now());`,
    `await writeReport(lexicon, { sections, onProgress });`,
    `console.log((began['Computing "end"'] - began["Looking for plans"]) / 1000);`,
  ]);
  const runs = Array.from({ length: REPEATS }, () =>
    Number(time(process.execPath, [program]).stdout),
  );
  const whole = median(runs.map(() => guesswork(["report"]).seconds))!;
  row("The plans in the default report", `${median(runs)!.toFixed(2)} s of ${whole.toFixed(2)} s`);
}

export function benchOpenings(): void {
  benchSection();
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

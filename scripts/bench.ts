// npm run bench -- [PEER] [--against CHECKOUT] [--only a,b]. See docs/internals/performance.md.
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { Command } from "commander";
import type { Rivals } from "./bench/measure.ts";
import { ensureBuilt } from "./build/stale.js";

ensureBuilt();
// Imported only now, as they need the kernel to have been built.
const { benchBoardGames, benchBoards } = await import("./bench/boards.ts");
const { benchDifficulty } = await import("./bench/difficulty.ts");
const { benchKernel } = await import("./bench/kernel.ts");
const { benchOpenings } = await import("./bench/openings.ts");
const { benchPage } = await import("./bench/page.ts");
const { benchPeer } = await import("./bench/peer.ts");
const { benchMoreProofs, benchProof } = await import("./bench/proofs.ts");
const { benchHardRace, benchRace } = await import("./bench/race.ts");
const { benchRecords } = await import("./bench/records.ts");
const { benchLargest, benchOtherLists, benchReports, benchScale } =
  await import("./bench/reports.ts");
const { benchReviews } = await import("./bench/reviews.ts");
const { benchScreenshots } = await import("./bench/screenshots.ts");
const { benchToday } = await import("./bench/today.ts");
const { benchWeights } = await import("./bench/weights.ts");

const USUAL = {
  kernel: benchKernel,
  reports: benchReports,
  scale: benchScale,
  reviews: benchReviews,
  difficulty: benchDifficulty,
  weights: benchWeights,
  openings: benchOpenings,
  boards: benchBoards,
  page: benchPage,
  today: benchToday,
  peer: benchPeer,
  proof: benchProof,
  race: benchRace,
};
const SUITES: Record<string, (rivals: Rivals) => unknown> = {
  ...USUAL,
  "more-proofs": benchMoreProofs,
  "hard-race": benchHardRace,
  "board-games": benchBoardGames,
  "other-lists": benchOtherLists,
  records: benchRecords,
  screenshots: benchScreenshots,
  largest: benchLargest,
};

const command = new Command("npm run bench --")
  .argument("[peer]", "the built binary of Alex Selby's solver")
  .option("--against <checkout>", "another checkout of Guesswork, built, to race")
  .option("--only <suites>", `any of ${Object.keys(SUITES).join(", ")}`, Object.keys(USUAL).join())
  .parse();
const { only, against } = command.opts<{ only: string; against?: string }>();
const names = only.split(",");
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) command.error(`There is no suite "${unknown}". See --help.`);
const pathOf = (typed?: string): string | undefined =>
  typed && resolve(process.env.INIT_CWD ?? ".", typed);
const rivals = { peer: pathOf(command.args[0]), against: pathOf(against) };

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of names) {
  console.log(name);
  await SUITES[name](rivals);
}

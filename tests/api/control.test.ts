// Threads, cancellation, progress and the time limit.
/** @module-tag slow */
import { existsSync, writeFileSync } from "node:fs";
import { afterEach, expect, it } from "vitest";
import { builtInList, Lexicon, review, simulate, solve, writeReport } from "../../src/index.ts";
import { execute, scratch } from "../support/cli.ts";
import { everyday, small } from "../support/lists.ts";

const { path } = scratch();
const common = new Lexicon({ answers: builtInList("common"), guesses: builtInList("all") });

let started = 0;
const running = new Set();
process.on("worker", (worker) => {
  started++;
  running.add(worker);
  worker.on("exit", () => running.delete(worker));
});

afterEach(() => expect(running.size).toBe(0));

it("uses the threads that it is given, with the same result on any number", async () => {
  const before = started;
  const three = await solve(everyday(), { threads: 3 });
  expect(started - before).toBe(3);
  expect(await solve(everyday(), { threads: 1 })).toEqual(three);
});

it("ends its threads after bad input too", async () => {
  await expect(solve(small(), { clues: ["crane=GGGGY"] })).rejects.toThrow("any word");
});

it("lets a program end by itself, even one that Node reads from its command line", async () => {
  const program = `import { Lexicon, solve } from "guesswork";
    console.log((await solve(new Lexicon({ answers: ["cat", "cot", "dog"] }))).total);`;
  expect(await execute(process.execPath, ["--input-type=module", "-e", program])).toEqual({
    status: 0,
    stdout: "5\n",
    stderr: "",
  });
});

it("reports progress from 0 to 1, with the best so far", async () => {
  const updates = [];
  await solve(everyday(), { onProgress: (update) => updates.push(update) });
  expect(updates[0]).toEqual({ stage: "Searching", done: 0 });
  expect(updates.every(({ done }) => done >= 0 && done <= 1)).toBe(true);
  expect(updates.at(-1).done).toBe(1);
  expect(updates.at(-1).best).toMatchObject({ guess: "trace", total: 1638, mean: 2.925 });
});

it("resolves with a real strategy at the time limit", async () => {
  const { status, total, paths } = await solve(common, { timeLimit: 4, threads: 1 });
  expect([status, [...paths.values()].flat().length]).toEqual(["best-found", total]);
});

it.each([
  ["solve", (control) => solve(common, control)],
  ["review", (control) => review(common, "fuzzy plant", { ...control, timeLimit: 0 })],
  ["a built-in strategy", (control) => simulate(common, "splitter", control)],
  [
    "a user's strategy",
    (control) =>
      simulate(common, ({ candidates }) => candidates[0], { ...control, opener: "crane" }),
  ],
  ["writeReport", (control) => writeReport(common, { ...control, out: path("never") })],
])("%s rejects with the signal's reason, and tells no more progress", async (_, call) => {
  const reason = new Error("Enough");
  await expect(call({ signal: AbortSignal.abort(reason) })).rejects.toBe(reason);

  const controller = new AbortController();
  let late = 0;
  const onProgress = () => {
    late += Number(controller.signal.aborted);
    setTimeout(() => controller.abort(reason));
  };
  await expect(call({ signal: controller.signal, onProgress })).rejects.toBe(reason);
  expect([late, existsSync(path("never"))]).toEqual([0, false]);
});

it("ends every thread of a cancelled report, even if a section never ends", async () => {
  const controller = new AbortController();
  const compute = () => new Promise(() => controller.abort());
  const options = { out: path("stuck"), exact: "none", signal: controller.signal };
  await expect(
    writeReport(small(), { ...options, sections: [{ id: "stuck", title: "Stuck?", compute }] }),
  ).rejects.toThrow("aborted");
  expect(running.size).toBe(0);
});

it("starts no thread for a report that was cancelled while its notebook loaded", async () => {
  const controller = new AbortController();
  const notebook = path("cancels.mjs");
  writeFileSync(notebook, 'process.emit("loading"); export default { sections: [] };');
  process.once("loading", () => controller.abort());
  const before = started;
  const options = { exact: "none", threads: 1 };
  await expect(
    writeReport(small(), { ...options, out: path("early"), notebook, signal: controller.signal }),
  ).rejects.toThrow("aborted");
  // A whole report gives the cancelled one time to go on, and starts two threads of its own.
  await writeReport(small(), { ...options, out: path("whole") });
  expect(started - before).toBe(3);
});

it("writes no report once it is cancelled, even if a section ends later", async () => {
  const controller = new AbortController();
  let finish;
  const compute = () => new Promise((resolve) => ((finish = resolve), controller.abort()));
  const options = { out: path("late"), exact: "none", signal: controller.signal };
  await expect(
    writeReport(small(), { ...options, sections: [{ id: "slow", title: "Slow?", compute }] }),
  ).rejects.toThrow("aborted");
  finish({});
  await writeReport(small(), { out: path("later"), exact: "none" });
  expect(existsSync(path("late"))).toBe(false);
});

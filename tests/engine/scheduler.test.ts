import { describe, expect, it } from "vitest";
import { SECOND } from "../../src/engine/host/kernel.ts";
import { Deadline } from "../../src/engine/pool/deadline.ts";
import { Pool } from "../../src/engine/pool/pool.ts";
import { positionAfter } from "../../src/game/position.ts";
import { daily } from "../support/lists.ts";
import { workClock } from "../support/pool.ts";

/** One thread, whose tasks are `{ left }`: the seconds of work that they still need. */
function pretendPool(onWork = () => {}) {
  const thread = async ({ args: [task], maxWork }) => {
    const work = Math.min(task.left * SECOND, maxWork);
    task.left -= work / SECOND;
    onWork();
    return { value: task.left <= 0 ? "done" : undefined, work };
  };
  return new Pool({}, { load: () => ({ threads: [thread] }) });
}

describe("goals", () => {
  it("are settled in order of their cost, whatever order they were set in", async () => {
    const [pool, settled] = [pretendPool(), []];
    await Promise.all(
      [900, 2, 60, 0.1, 8].map(async (left) => {
        await pool.goal("headline").attempt("task", { left });
        settled.push(left);
      }),
    );
    expect(settled).toEqual([0.1, 2, 8, 60, 900]);
  });

  it("in the background get about a quarter of the work of a headline", async () => {
    const [headline, background] = [{ left: 100 }, { left: 100 }];
    const pool = pretendPool();
    const slow = pool.goal("background").attempt("task", background);
    await pool.goal("headline").attempt("task", headline);
    expect(100 - background.left).toBeGreaterThan(100 / 8);
    expect(100 - background.left).toBeLessThan(100 / 2);
    expect(await slow).toBe("done");
  });

  it("that are details stop at their allowance, which their parts share", async () => {
    const tasks = [{ left: 100 }, { left: 100 }];
    const detail = pretendPool().goal("detail");
    const attempts = tasks.map((task) => detail.goal("headline").attempt("task", task));
    expect(await Promise.all(attempts)).toEqual([undefined, undefined]);
    const spent = 200 - tasks[0].left - tasks[1].left;
    expect(spent).toBeGreaterThanOrEqual(16);
    expect(spent).toBeLessThan(32);
    expect([detail.isSpent, detail.deadline.reached]).toEqual([true, false]);
  });
});

it("a proof that can't end in time holds up no cheap one, and has all the time that is left", async () => {
  const [clock, lexicon] = [workClock(), daily()];
  const pool = new Pool(lexicon, clock.threads(), new Deadline(12)).startSearch();
  const prove = async (clues) => {
    const position = positionAfter(lexicon, clues, "normal", 6);
    const finished = Boolean(await pool.goal("headline").attempt("prove", position, "fuzzy"));
    return { finished, isInTime: clock.now() < 12_000 };
  };
  expect(await Promise.all([[], [{ guess: "crane", pattern: "BBGGB" }]].map(prove))).toEqual([
    { finished: false, isInTime: false },
    { finished: true, isInTime: true },
  ]);
});

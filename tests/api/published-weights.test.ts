// Weighted totals from a separate plain search, and the figures in docs/reference/built-in-lists.md.
/** @module-tag slow */
import { describe, expect, it } from "vitest";
import { Lexicon, rankOpeners, solve } from "../../src/index.ts";
import { hasShared } from "../shared.ts";
import { daily, original, published } from "../support/lists.ts";

describe.skipIf(!hasShared)("on the published lists", () => {
  const weighted = () => {
    const { answers, guesses } = original();
    return new Lexicon({
      answers,
      guesses,
      weights: new Map(answers.map((word, i) => [word, 1 + (i % 10)])),
    });
  };

  it.each([
    ["salet", 42_315],
    ["trace", 42_383],
    ["crane", 42_397],
  ])("%s totals %d with weights of 1 to 10", async (opening, total) => {
    expect(await solve(weighted(), { opening, maxGuesses: 20 })).toMatchObject({
      total,
      weight: 12_720,
      status: "proved",
    });
  });

  it("entropy goes by those weights", async () => {
    const bits = new Map(
      (await rankOpeners(weighted())).map((row) => [row.guess, row.entropyBits]),
    );
    expect(bits.get("trace")).toBeCloseTo(5.802916, 6);
    expect(bits.get("soare")).toBeCloseTo(5.883214, 6);
  });

  it("daily holds 2,299 of the 2,315 and 3,070 of the 3,158", () => {
    const lexicon = daily();
    const held = (name) => published(name).filter((word) => lexicon.isAnswer(word)).length;
    expect([held("2315-answers"), held("3158-answers")]).toEqual([2299, 3070]);
  });

  it("SALET's tree for daily averages 3.462 on the original answers that it holds", async () => {
    const { paths } = await solve(daily(), { opening: "salet" });
    const lengths = published("2315-answers").flatMap((word) => paths.get(word)?.length ?? []);
    expect(lengths.reduce((a, b) => a + b) / lengths.length).toBeCloseTo(3.462, 3);
  });
});

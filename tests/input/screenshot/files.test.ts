// Real pictures, and files that are no use.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { readScreenshot } from "../../../src/api/screenshot.ts";
import { InputError } from "../../../src/game/input-error.ts";
import { Lexicon } from "../../../src/game/lexicon.ts";
import { colour } from "../../../src/game/pattern.ts";
import { hasShared, SHARED } from "../../shared.ts";
import { daily, KHMER } from "../../support/lists.ts";

const lexicon = daily();
const sample = (name) => readFileSync(`${SHARED}/screenshots/${name}`);
const game = (words, answer = words.split(" ").at(-1)) => ({
  clues: words.split(" ").map((guess) => ({ guess, pattern: colour(guess, answer) })),
  doubts: [],
});

async function expectRefusal(bytes, message, on = lexicon) {
  const error = await readScreenshot(on, bytes).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
}

describe.skipIf(!hasShared)("real screenshots, where ../shared has them", () => {
  it.each([
    ["phone-dark.png", "slice trend beany ebony"],
    ["cropped.png", "slice trend beany ebony"],
    ["android.png", "stern clout pithy patty"],
    ["tinted.png", "story blown clone lamed audio knoll"],
    ["toast.jpg", "those flask palsy salsa balsa"],
    ["small.jpg", "birth plead women woven woken"],
    ["six-rows.jpg", "trove cleat spelt knelt guide dwelt"],
    ["letter-q.jpg", "paste throw quirt flirt"],
    ["letter-q-last.jpg", "speak trove clote emote quote"],
    ["mid-animation.jpg", "while slope close"],
    // Its last W is grey, so the game was lost.
    ["light.png", "ghost probe hills mirth finch winch", "cinch"],
  ])("%s is %s", async (name, words, answer) => {
    expect(await readScreenshot(lexicon, sample(name))).toEqual(game(words, answer));
  });

  it("reads every letter without the dictionary's help, and doubts each row", async () => {
    const { clues, doubts } = await readScreenshot(lexicon, sample("alphabet.png"));
    expect(clues.map(({ guess }) => guess).join("")).toBe("abcdefghijklmnopqrstuvwxyzqorp");
    expect(doubts.filter((doubt) => doubt.includes("not in the dictionary"))).toHaveLength(6);
  });

  it.each(["empty-grid.png", "statistics.jpg"])("%s has no game", (name) =>
    expectRefusal(sample(name), /shows no board with a played guess/),
  );

  it.each(
    Object.entries({
      "16 bits": (image) => image.toColourspace("rgb16").png().toBuffer(),
      "a palette": (image) => image.png({ palette: true, progressive: true, effort: 1 }).toBuffer(),
      "a wide gamut": (image) => image.withIccProfile("p3").png().toBuffer(),
      "progressive scans": (image) => image.jpeg({ progressive: true, quality: 40 }).toBuffer(),
      "a tag that turns it": (image) =>
        image.rotate(-90).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
      "a phone's notes after its end": async (image) =>
        Buffer.concat([await image.toBuffer(), Buffer.from("SEFT")]),
      "a dimmed screen": (image) => image.linear(0.55, 0).toBuffer(),
      "half the size": (image) => image.resize(200).toBuffer(),
    }),
  )("is the same when it is saved with %s", async (_, save) => {
    const bytes = await save(sharp(sample("toast.jpg")));
    expect(await readScreenshot(lexicon, bytes)).toEqual(game("those flask palsy salsa balsa"));
  });

  it("never loses a row silently, wherever the top of a whole screen is cut off", async () => {
    const whole = game("stern clout pithy patty").clues;
    const kinds = new Set();
    for (let top = 440; top < 860; top += 35) {
      const crop = sharp(sample("android.png")).extract({
        left: 0,
        top,
        width: 1080,
        height: 2000 - top,
      });
      const { clues, doubts } = await readScreenshot(lexicon, await crop.resize(400).toBuffer());
      if (doubts.length === 0) expect(clues, `from ${top}`).toEqual(whole);
      kinds.add(doubts.length === 0);
    }
    expect(kinds.size).toBe(2);
  });
});

describe("a refusal names its cause", () => {
  const plain = (width = 300, height = 200) =>
    sharp({ create: { width, height, channels: 3, background: "#538d4e" } });

  it("for a format that is not read", async () => {
    await expectRefusal(
      Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1"),
      /HEIC format\. Save it as PNG/,
    );
    await expectRefusal(await plain().webp().toBuffer(), /WebP format/);
    for (const text of ["", "crane plant"]) await expectRefusal(Buffer.from(text), /not a picture/);
    await expectRefusal("game.png", /"game.png" can't be a screenshot\. Give the bytes/);
  });

  it("for a file that is cut short anywhere", async () => {
    for (const whole of [await plain().png().toBuffer(), await plain().jpeg().toBuffer()])
      for (const end of [4, 20, 40, whole.length >> 1, whole.length - 30])
        await expectRefusal(whole.subarray(0, end), /damaged or cut short/);
  });

  it("for too many pixels, before any is decoded", async () => {
    const bytes = await plain().png().toBuffer();
    for (const at of [16, 20]) bytes.writeUInt32BE(50_000, at);
    await expectRefusal(bytes, /50,000 × 50,000 pixels, and the limit is 40 million/);
  });

  it("for a picture with no board", async () => {
    for (const size of [1, 300])
      await expectRefusal(await plain(size, size).png().toBuffer(), /no board/);
  });

  it("for a script that has no shapes", async () => {
    const khmer = new Lexicon({ answers: KHMER });
    await expectRefusal(await plain().png().toBuffer(), /can't be read from a picture/, khmer);
  });
});

// Boards that a browser draws. The benchmark reads many more.
/** @module-tag slow */
import sharp from "sharp";
import { afterAll, beforeAll, expect, it } from "vitest";
import { launchChromium } from "../../../scripts/chromium.ts";
import { cameraOn } from "../../../scripts/screenshots/draw.ts";
import { plainScene, scenesOf } from "../../../scripts/screenshots/scenes.ts";
import { readScreenshot } from "../../../src/api/screenshot.ts";
import { Lexicon } from "../../../src/game/lexicon.ts";
import { builtInLexicon } from "../../../src/node/built-in.ts";
import { inBrowser } from "../../support/browser.ts";
import { daily } from "../../support/lists.ts";

inBrowser("a drawn board", () => {
  const lexicon = daily();
  let browser, shoot;
  beforeAll(async () => void (shoot = cameraOn((browser = await launchChromium()))));
  afterAll(() => browser?.close());
  const read = async (scene, on = lexicon) => readScreenshot(on, await shoot(scene));
  const GAME = "tromp quilt waltz";
  const spoilt = (changes) => plainScene(GAME, "fault", changes);

  it("is read exactly, in any theme, font, size and frame", async () => {
    const next = scenesOf(lexicon.guesses, 1);
    for (let i = 0; i < 20; i++) {
      const scene = next();
      expect((await read(scene)).clues, JSON.stringify(scene)).toEqual(scene.clues);
    }
  });

  it.each([
    ["spanish", "sueno cañon sueño", "sueno cañon sueño"],
    ["portuguese", "ações órgão avião", "acoes orgao aviao"],
  ])("is read on the list %s", async (name, shown, words) => {
    const scene = plainScene(words);
    const clues = scene.clues.map((clue, i) => ({ ...clue, guess: shown.split(" ")[i] }));
    expect((await read({ ...scene, clues }, builtInLexicon(name))).clues).toEqual(scene.clues);
  });

  it.each([
    "jab fix cow",
    "quiz jump",
    "quartz jumble zombie",
    "jukebox quickly",
    "equivalent earthquake",
    "señor niños cañón",
    "слово книга жизнь",
    "54-36=18 12+35=47 9*8/6=12",
  ])("may have the words %s", async (words) => {
    const scene = plainScene(words, undefined, { font: "DejaVu Sans" });
    const own = new Lexicon({ answers: words.split(" ") });
    expect(await read(scene, own)).toEqual({ clues: scene.clues, doubts: [] });
  });

  it("counts an accented letter as the list folds it", async () => {
    const own = new Lexicon({ answers: ["árbol", "limón"], fold: "accents" });
    for (const words of ["árbol limón", "arbol limon"]) {
      const cluesOf = (guesses) =>
        guesses.map((guess) => ({ guess, pattern: own.pattern(guess, "limón") }));
      const scene = { ...plainScene(words), clues: cluesOf(words.split(" ")) };
      expect(await read(scene, own)).toEqual({ clues: cluesOf(["árbol", "limón"]), doubts: [] });
    }
  });

  it.each([
    ["a hidden letter", { toast: { text: "Great", covers: 0.85 } }, /^Row 1 .* letter 3 is hidden/],
    [
      "a hidden row",
      { toast: { text: "That word is not in the list of words at all", covers: 0.9 } },
      /at the top is hidden/,
    ],
    [
      "a row that is turning over",
      { style: "b:nth-child(n + 13) { background: none; border: 2px solid #565758 }" },
      /after row 2 has not turned over/,
    ],
    [
      "a box over its foot",
      { style: "b:nth-child(n + 11) { visibility: hidden }" },
      /shows only 2 rows, so a guess may be missing/,
    ],
  ])("has a doubt about %s", async (_, changes, doubt) => {
    expect((await read(spoilt(changes))).doubts).toContainEqual(expect.stringMatching(doubt));
  });

  it("has a doubt about a second board", async () => {
    const input = await shoot(spoilt({ frame: "board" }));
    const both = sharp(input).extend({ right: 400, background: "#121213" });
    const bytes = await both.composite([{ input, left: 390, top: 0 }]).toBuffer();
    expect((await readScreenshot(lexicon, bytes)).doubts).toEqual([
      expect.stringContaining("more than one board"),
    ]);
  });

  it.each([
    [
      "only a typed row",
      { style: "b { background: none !important; border: 2px solid #565758 }" },
      /no board/,
    ],
    ["only its keyboard", { style: "main { visibility: hidden }" }, /no board/],
    [
      "more rows than any game",
      {
        ...plainScene("tromp ".repeat(30).trim()),
        rows: 30,
        frame: "board",
        sizes: { tile: 20, width: 20, gap: 3, font: 12 },
      },
      /no board/,
    ],
    ["no letters", { style: "b { font-size: 0 }" }, /tiles have no letters/],
    ["longer words", plainScene("quartz jumble"), /rows of 6 tiles, but the list has words of 5/],
  ])("is refused if it has %s", (_, changes, message) =>
    expect(read(spoilt(changes))).rejects.toThrow(message),
  );
});

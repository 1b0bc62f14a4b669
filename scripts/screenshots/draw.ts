// Takes a screenshot of a scene in a browser.
import { existsSync, readFileSync } from "node:fs";
import { range } from "d3-array";
import type { Browser, Page } from "playwright-core";
import sharp from "sharp";
import { QWERTY } from "../../src/game/keyboards.ts";
import { type Scene, THEMES } from "./scenes.ts";

function fontFace(name: string): string {
  const path = `node_modules/@fontsource/${name}/files/${name}-latin-700-normal.woff`;
  if (!existsSync(path)) return "";
  return `@font-face { font-family: "${name}"; font-weight: 700; src: url(data:font/woff;base64,${readFileSync(path, "base64")}) }`;
}

function htmlOf(scene: Scene): string {
  const { clues, typed, sizes, toast, lifts, frame } = scene;
  const {
    paper,
    text,
    outlines,
    tiles,
    inks,
    empty = paper,
    key,
    radius = 0,
  } = THEMES[scene.theme];
  const { length } = clues[0].pattern;
  const cells = range(scene.rows).flatMap((row) =>
    range(length).map((i) => {
      const letter = [...(clues[row]?.guess ?? (row === clues.length ? typed : ""))][i] ?? "";
      const lift = row === clues.length - 1 ? (lifts?.[i] ?? 0) * sizes.tile : 0;
      const look = clues[row]?.pattern[i] ?? (letter ? "typed" : "empty");
      return `<b class="${look}" style="translate: 0 ${-lift}px">${letter}</b>`;
    }),
  );
  const shown = clues.flatMap(({ guess, pattern }) =>
    [...guess].map((letter, i) => letter + pattern[i]),
  );
  const keys = QWERTY.map((row) =>
    [...row].map(
      (letter) =>
        `<i class="${[..."GYB"].find((each) => shown.includes(letter + each))}">${letter}</i>`,
    ),
  );
  const colours = [..."BYG"].map(
    (name, i) => `.${name} { background: ${tiles[i]}; color: ${inks?.[i] ?? "#fff"} }`,
  );
  return `<style>${fontFace(scene.font)}
    * { box-sizing: border-box; font-style: normal }
    body { margin: 0; background: ${paper}; color: ${text}; font: 700 16px "${scene.font}", sans-serif; display: grid; place-items: center; align-content: start }
    header { width: 100%; padding: 12px; font: 700 28px serif; text-align: center; border-bottom: 1px solid ${outlines[0]} }
    main { position: relative; margin: ${frame === "desktop" ? 50 : 12}px 0 12px; display: grid; gap: ${sizes.gap}px; grid: auto-flow ${sizes.tile}px / repeat(${length}, ${sizes.width}px) }
    b, i { display: grid; place-content: center; text-transform: uppercase }
    b { font-size: ${sizes.font}px; line-height: 1; border-radius: ${radius * sizes.tile}px }
    .empty, .typed { background: ${empty}; border: 2px solid ${outlines[0]} }
    .typed { border-color: ${outlines[1]} }
    nav { display: flex; gap: 6px; margin-bottom: 8px }
    i { width: min(43px, 8.2vw); height: 58px; border-radius: 4px; background: ${key}; font-size: 19px }
    p { position: absolute; left: 50%; top: ${(toast?.covers ?? 0) * sizes.tile}px; translate: -50% -100%; margin: 0; padding: 13px; white-space: nowrap; font-size: 14px; border-radius: 4px; background: ${text}; color: ${paper} }
    ${colours.join("")}${scene.style ?? ""}
  </style><header>☰ Wordle ? ⚙</header><main>${cells.join("")}${toast ? `<p>${toast.text}</p>` : ""}</main>
  ${keys.map((row) => `<nav>${row.join("")}</nav>`).join("")}`;
}

/** A page is slow to open, so there is one for each density. */
export function cameraOn(browser: Browser): (scene: Scene) => Promise<Buffer> {
  const pages = new Map<number, Promise<Page>>();
  return async (scene) => {
    const { frame, density, sizes, clues, shrink, quality } = scene;
    if (!pages.has(density)) pages.set(density, browser.newPage({ deviceScaleFactor: density }));
    const page = await pages.get(density)!;
    const across = clues[0].pattern.length * (sizes.width + sizes.gap);
    const phone = { width: Math.max(390, Math.ceil(across) + 20), height: 800 };
    await page.setViewportSize(frame === "desktop" ? { width: 1600, height: 900 } : phone);
    await page.setContent(htmlOf(scene));
    await page.evaluate("document.fonts.ready");
    const board = (await page.locator("main").boundingBox())!;
    const clips = {
      ...{ phone: undefined, desktop: undefined, board },
      "played rows": { ...board, height: clues.length * (sizes.tile + sizes.gap) - sizes.gap },
      "loose crop": {
        x: board.x + 6,
        y: board.y - 30,
        width: board.width + 20,
        height: board.height + 70,
      },
    };
    const shot = await page.screenshot({ clip: clips[frame] });
    if (shrink === 1 && quality === null) return shot;
    const image = sharp(shot);
    const shrunk = image.resize(Math.round((await image.metadata()).width * shrink));
    return (quality === null ? shrunk.png() : shrunk.jpeg({ quality })).toBuffer();
  };
}

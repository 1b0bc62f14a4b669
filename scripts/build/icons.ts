// The icon of the installed page: four tiles, inside the circle that any phone's mask keeps.
import { writeFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { ICON_SIZES } from "../../src/report/manifest.ts";

const [PAPER, GREEN, YELLOW, GREY] = [0xfbfaf6ff, 0x2e7349ff, 0xe9c050ff, 0x646b74ff];
const TILES = [GREY, YELLOW, GREEN, GREEN];

/** In 64ths of the icon, which both sizes are multiples of, so that edges are sharp. */
const [MARGIN, TILE, GAP] = [14, 17, 2];

function colourAt(x: number, y: number): number {
  const [across, down] = [x, y].map((at) => {
    const place = Math.floor((at - MARGIN) / (TILE + GAP));
    return place >= 0 && place < 2 && (at - MARGIN) % (TILE + GAP) < TILE ? place : NaN;
  });
  return TILES[2 * down + across] ?? PAPER;
}

export async function buildIcons(): Promise<void> {
  for (const size of ICON_SIZES) {
    const png = new PNG({ width: size, height: size });
    for (let i = 0; i < size * size; i++) {
      const [x, y] = [i % size, Math.floor(i / size)].map((pixel) => (64 * pixel) / size);
      png.data.writeUInt32BE(colourAt(x, y), 4 * i);
    }
    await writeFile(`dist/icon-${size}.png`, PNG.sync.write(png, { deflateStrategy: 0 }));
  }
}

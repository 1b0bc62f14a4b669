// Colours as a screen has them, and what they mean on a tile.
import type { Picture } from "./picture.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

/** Outside the picture, it is that of the nearest edge. */
export function rgbAt({ width, height, data }: Picture, x: number, y: number): Rgb {
  const within = (at: number, size: number): number => Math.max(0, Math.min(size - 1, at)) | 0;
  const i = 4 * (within(y, height) * width + within(x, width));
  return [data[i], data[i + 1], data[i + 2]];
}

export function lumaOf(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** The square of the size of a change in colour. Hue counts for less, as JPEG smears it. */
export function squaredChange(red: number, green: number, blue: number): number {
  const luma = lumaOf(red, green, blue);
  return luma * luma + ((red - luma) ** 2 + (blue - luma) ** 2) / 5;
}

export function distance(a: Rgb, b: Rgb): number {
  return Math.sqrt(squaredChange(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
}

/** Two colours nearer than this are one. The dark theme's grey is 40 from its background. */
export const SAME = 16;

export function medianOf(colours: readonly Rgb[]): Rgb {
  const part = (i: number): number =>
    new Uint8Array(colours.map((colour) => colour[i])).sort()[colours.length >> 1];
  return [part(0), part(1), part(2)];
}

export type Hue = "orange" | "yellow" | "green" | "blue";

/** Each ends at so many degrees. Blue takes in the purple of some games, which means the same. */
const HUES = [
  [8, null],
  [32, "orange"],
  [68, "yellow"],
  [185, "green"],
  [335, "blue"],
  [360, null],
] as const;

/** Null for a grey. Many themes have a bluish one, so blue has to be stronger to count. */
export function hueOf([red, green, blue]: Rgb): Hue | null {
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((angle * 180) / Math.PI + 360) % 360;
  const [, hue] = HUES.find(([end]) => degrees < end)!;
  return chroma >= (hue === "blue" ? 50 : 26) ? hue : null;
}

// From a file to its pixels. The decoding itself is the platform's.
import { imageDimensionsFromData } from "image-dimensions";
import { InputError } from "../../game/input-error.ts";
import { whole } from "../../text/prose.ts";
import { isDate } from "../date-range.ts";
import { MAX_FILE_BYTES, MAX_PIXELS } from "../limits.ts";

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. */
  readonly data: ArrayLike<number>;
}

/** In pixels. `right` and `bottom` are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;

/** By their first bytes, as a phone's file names often have the wrong ending. */
const FORMATS = Object.entries({
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  HEIC: /^\0\0..ftyp(he|m[is]f)/s,
  AVIF: /^\0\0..ftypavi/s,
  WebP: /^RIFF....WEBP/s,
  GIF: /^GIF8[79]a/,
  BMP: /^BM....\0\0\0\0/s,
  TIFF: /^(II\*\0|MM\0\*)/,
});

/** Undefined unless it is a picture. */
export function formatOf(content: Uint8Array | string): string | undefined {
  const start = typeof content === "string" ? "" : String.fromCharCode(...content.subarray(0, 12));
  return FORMATS.find(([, signature]) => signature.test(start))?.[0];
}

export async function decodePicture<T>(
  bytes: Uint8Array | string,
  decode: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  const format = formatOf(bytes);
  if (typeof bytes === "string" || !format)
    throw new InputError("it is not a picture. Give a screenshot, as PNG or JPEG.");
  if (format !== "PNG" && format !== "JPEG") {
    throw new InputError(
      `it is a picture in ${format} format. Save it as PNG or JPEG, or take a screenshot of it.`,
    );
  }
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(
      `it is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Crop it to the board.`,
    );
  }
  const damaged = (): never => {
    throw new InputError(`the ${format} file is damaged or cut short. Save or send it again.`);
  };
  const { width, height } = imageDimensionsFromData(bytes) ?? damaged();
  if (width * height > MAX_PIXELS) {
    throw new InputError(
      `it has ${whole(width)} × ${whole(height)} pixels, and the limit is ${MAX_PIXELS / 1e6} million. Crop it to the board.`,
    );
  }
  return decode(bytes).catch(damaged);
}

/** Phones and computers name a screenshot by its day. */
export function dateIn(name: string): string | null {
  const [, year, month, day] =
    /(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)(?=\D|$|\d{6}\D)/.exec(name) ?? [];
  const date = `${year}-${month}-${day}`;
  return isDate(date) ? date : null;
}

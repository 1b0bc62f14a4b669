import { InputError } from "../game/input-error.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { inFile } from "./wording.ts";

/** A user's file, or text that stands for one. */
export interface UserFile {
  /** For messages. */
  readonly name: string;
  readonly content: Uint8Array | string;
}

export interface Decoded {
  readonly text: string;
  /** Says so where the encoding is a guess. */
  readonly notes: string[];
}

const SNIFFED = 8192;
const AS_UTF8 = "Save it as UTF-8 text.";
const AS_CSV = "Open it and use Save As to export CSV UTF-8 or plain text.";

/** Formats that we don't read, by their first bytes. */
const SIGNATURES: readonly (readonly [string, string])[] = [
  ["PK\x03\x04", `it is an xlsx, ods, docx or other zip file. ${AS_CSV}`],
  ["\xd0\xcf\x11\xe0", `it is an xls or doc file. ${AS_CSV}`],
  ["%PDF-", "it is a PDF. Copy its text into a plain text file."],
  ["{\\rtf", "it is rich text (RTF). Save it as plain text."],
  ["\x1f\x8b", "it is compressed with gzip. Unpack it first."],
  ["SQLite format 3", "it is an SQLite database. Export the table as CSV."],
  ["\xff\xfe\0\0", `it is UTF-32. ${AS_UTF8}`],
  ["\0\0\xfe\xff", `it is UTF-32. ${AS_UTF8}`],
];

/** Bytes 0x80 to 0x9f. Some versions of Node decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function binary(): InputError {
  return new InputError("it is binary, not text. Give a text, CSV or JSON file.");
}

function strictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function utf16Order(head: Uint8Array): string | null {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  // With no mark, the zero halves of line ends and ASCII show the order.
  const zeros = [0, 0];
  for (let i = head.indexOf(0); i >= 0; i = head.indexOf(0, i + 1)) zeros[i % 2]++;
  if (zeros[0] + zeros[1] < Math.max(2, head.length / 64)) return null;
  if (zeros[1] > 2 * zeros[0]) return "utf-16le";
  return zeros[0] > 2 * zeros[1] ? "utf-16be" : null;
}

function refuseBinary(text: string): void {
  const head = text.slice(0, SNIFFED);
  const controls = head.match(/[^\P{Cc}\t-\r]/gu)?.length ?? 0;
  if (text.includes("\0") || controls > 4 + head.length / 20) throw binary();
}

function decodeLegacy(bytes: Uint8Array): Decoded {
  const loose = new TextDecoder().decode(bytes);
  refuseBinary(loose);
  // Valid sequences beside the broken ones mean damaged UTF-8, or two files joined.
  const sample = loose.slice(0, 1 << 20);
  const broken = sample.match(/\ufffd/g)?.length ?? 0;
  const valid = sample.match(/[\x80-\ufffc]/g)?.length ?? 0;
  if (bytes[0] === 0xef || valid * 4 >= broken) {
    let line = 1;
    for (let i = loose.indexOf("\ufffd"); i >= 0; i--) if (loose[i] === "\n") line++;
    throw new InputError(`line ${line} is not UTF-8, though other text is. ${AS_UTF8}`);
  }
  if (broken > (sample.match(/[a-z]/gi)?.length ?? 0) * 2) {
    throw new InputError(`its encoding is not UTF-8, UTF-16 or Windows-1252. ${AS_UTF8}`);
  }
  const text = new TextDecoder("windows-1252")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
  return { text, notes: ["Read as Windows-1252. If letters look wrong, save the file as UTF-8."] };
}

/** The text of UTF-8, UTF-16 or Windows-1252 bytes. Its errors leave the file's name to `inFile`. */
export function decode(content: Uint8Array | string): Decoded {
  // Text gets the same checks as a file.
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(
      `it is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Keep only the part that you need.`,
    );
  }
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const refusal = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (refusal) throw new InputError(refusal[1]);

  const order = utf16Order(bytes.subarray(0, SNIFFED));
  const text = strictly(order ?? "utf-8", bytes);
  if (text === null && order === null) return decodeLegacy(bytes);
  if (text === null) {
    throw new InputError("it is binary, or damaged UTF-16. Give a UTF-8 text, CSV or JSON file.");
  }
  refuseBinary(text);
  // DOS programs end a file with Ctrl-Z.
  return { text: text.endsWith("\x1a") ? text.slice(0, -1) : text, notes: [] };
}

export function decodeText(content: Uint8Array | string, name: string): string {
  return inFile(name, () => decode(content).text);
}

import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { inFile, InputError } from "../game/input-error.ts";
import { type Message, option, remedy } from "../text/message.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { Notes } from "./notes.ts";
import { formatOf } from "./screenshot/picture.ts";

/** A user's file, or text that stands for one. */
export interface UserFile {
  /** For messages. */
  readonly name: string;
  readonly content: Uint8Array | string;
  /** Of bytes with no byte order mark. By default UTF-8, or else Windows-1252. */
  readonly encoding?: string;
}

const AS_CSV = "use Save As to export CSV UTF-8 or plain text.";

/** Formats that we don't read, by their first bytes. */
const SIGNATURES = Object.entries({
  "PK\x03\x04": `it is a zip file. If it is a chat's export, unzip it and give its text file. If it is an xlsx, ods or docx file, ${AS_CSV}`,
  "\xd0\xcf\x11\xe0": `it is an xls or doc file. Open it and ${AS_CSV}`,
  "%PDF-": "it is a PDF. Copy its text into a plain text file.",
  "{\\rtf": "it is rich text (RTF). Save it as plain text.",
  "\x1f\x8b": "it is compressed with gzip. Unpack it first.",
  "SQLite format 3": "it is an SQLite database. Export the table as CSV.",
});

const GUESSED: Message = {
  problem: "Read as Windows-1252.",
  remedy: remedy`If letters look wrong, name the file's encoding with ${option("encoding")}.`,
};

/** What `isEncoding` accepts, to follow "Give". */
export const ENCODINGS = "an encoding's name, such as utf-16le, windows-1251 or shift_jis";

export function isEncoding(label: string): boolean {
  return (normalizeEncoding(label) ?? "replacement") !== "replacement";
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function decode({ content, encoding }: UserFile, notes: Notes): string {
  // Text gets the same checks as a file.
  const isText = typeof content === "string";
  const bytes = isText ? new TextEncoder().encode(content) : content;
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(
      `it is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Keep only the part that you need.`,
    );
  }
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const refusal = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (refusal) throw new InputError(refusal[1]);
  if (formatOf(content)) throw new InputError("it is a picture. Give the words as text.");

  const isValid = isUtf8(bytes);
  const named = isText ? "utf-8" : (getBOMEncoding(bytes) ?? encoding);
  const text = legacyHookDecode(bytes, named ?? (isValid ? "utf-8" : "windows-1252"));
  // Valid UTF-8 may hold a replacement character of its own, as chats often do.
  const at = text.search(isValid ? /\0/ : /[\0\ufffd]/);
  if (at >= 0) {
    throw new InputError({
      problem: `line ${text.slice(0, at).split("\n").length} didn't decode, so the file is binary, damaged or in another encoding.`,
      remedy: remedy`Save it as UTF-8 text, or name its encoding, as in ${option("encoding", "utf-16le")}.`,
    });
  }
  if (named === undefined && !isValid) notes.add(GUESSED);
  // DOS programs end a file with Ctrl-Z.
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}

/** Gives a reader the file's text. */
export function readFile<T>(file: UserFile, read: (text: string, notes: Notes) => T): T {
  const notes = new Notes();
  try {
    return read(decode(file, notes), notes);
  } catch (error) {
    throw inFile(file.name, error);
  }
}

export function decodeText(file: UserFile): string {
  return readFile(file, (text) => text);
}

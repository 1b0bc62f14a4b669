import { expect, test } from "vitest";
import { decodeText } from "../../src/input/decode.ts";
import { MAX_FILE_BYTES } from "../../src/input/limits.ts";
import { read, refusal } from "./read.ts";

const latin1 = (text: string): Buffer => Buffer.from(text, "latin1");
const decoded = (content, encoding?) => decodeText({ name: "a", content, encoding });

test.each(["cœurs\nlimón\n", "слово\nкнига\n"])(
  "a byte order mark decides how %j is read",
  (text) => {
    const little = Buffer.from(`\ufeff${text}`, "utf16le");
    for (const bytes of [Buffer.from(`\ufeff${text}`), little, Buffer.from(little).swap16()]) {
      expect(decoded(bytes)).toBe(text);
      expect(decoded(bytes, "windows-1251")).toBe(text);
    }
  },
);

test("without a mark, bytes that are not UTF-8 are Windows-1252, with a note", () => {
  const list = read(latin1("c\x9curs\nlim\xf3n\n"));
  expect(list.words).toEqual(["cœurs", "limón"]);
  expect(list.notes.join()).toMatch(/Windows-1252.*--encoding/);
});

test.each([
  ["windows-1251", latin1("\xf1\xeb\xee\xe2\xee"), "слово"],
  ["shift_jis", latin1("\x82\xb3\x82\xad\x82\xe7"), "さくら"],
  ["utf-16le", Buffer.from("limón", "utf16le"), "limón"],
])("%s is read when it is named", (encoding, bytes, text) => {
  expect(decoded(bytes, encoding)).toBe(text);
});

test.each([
  ["an xlsx file", "PK\x03\x04\x14\0", /xlsx.*CSV/],
  ["an xls file", "\xd0\xcf\x11\xe0\xa1", /xls.*CSV/],
  ["a PDF", "%PDF-1.7\n", /PDF/],
  ["an image", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", /it is a picture/],
  ["a stray zero byte", "crane\nslat\0\nplant\n", /line 2 didn't decode/],
  ["UTF-16 with no mark", "c\0r\0a\0n\0e\0", /--encoding utf-16le/],
  ["UTF-8 joined to Windows-1252", "\xef\xbb\xbflim\xc3\xb3n\nlim\xf3n\n", /line 2.*--encoding/],
])("%s is refused with a remedy", (_, content, cause) => {
  expect(refusal(() => decoded(latin1(content)))).toMatch(cause);
});

test("a file over the limit is refused unread", () => {
  expect(refusal(() => read(new Uint8Array(MAX_FILE_BYTES + 1)))).toContain("64 MB");
});

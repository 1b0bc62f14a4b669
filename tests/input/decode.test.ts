import { expect, test } from "vitest";
import { decodeText } from "../../src/input/decode.ts";
import { MAX_FILE_BYTES } from "../../src/input/limits.ts";
import { read, refusal } from "./read.ts";

const latin1 = (text: string): Buffer => Buffer.from(text, "latin1");

test.each(["cœurs\nlimón\n", "слово\nкнига\n"])(
  "%j reads from UTF-8 and UTF-16, marked or not",
  (text) => {
    for (const mark of ["", "\ufeff"]) {
      const little = Buffer.from(mark + text, "utf16le");
      for (const bytes of [Buffer.from(mark + text), little, Buffer.from(little).swap16()]) {
        expect(decodeText(bytes, "a")).toBe(text);
      }
    }
  },
);

test("other bytes are Windows-1252, with a note", () => {
  const list = read(latin1("c\x9curs\nlim\xf3n\n"));
  expect(list.words).toEqual(["cœurs", "limón"]);
  expect(list.notes.join()).toContain("Windows-1252");
});

test.each([
  ["an xlsx file", "PK\x03\x04\x14\0", /xlsx.*CSV/],
  ["an xls file", "\xd0\xcf\x11\xe0\xa1", /xls.*CSV/],
  ["a PDF", "%PDF-1.7\n", /PDF/],
  ["an image", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", /binary/],
  ["Windows-1251", "\xf1\xeb\xee\xe2\xee\n\xea\xed\xe8\xe3\xe0\n", /encoding.*UTF-8/],
  ["UTF-8 joined to Windows-1252", "lim\xc3\xb3n\nlim\xf3n\n", /line 2 is not UTF-8/],
])("%s is refused with a remedy", (_, content, cause) => {
  expect(refusal(() => decodeText(latin1(content), "a"))).toMatch(cause);
});

test("a file over the limit is refused unread", () => {
  expect(refusal(() => read(new Uint8Array(MAX_FILE_BYTES + 1)))).toContain("64 MB");
});

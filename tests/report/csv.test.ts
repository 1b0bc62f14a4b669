import { expect, it } from "vitest";
import { csvOf } from "../../src/report/csv.ts";
import { tableOf } from "../../src/report/table.ts";

const csv = (row) => csvOf(tableOf([row]));

it("writes snake-case headers, true and false, nine decimals and CRLF", () => {
  expect(
    csv({ isAnswer: false, entropyBits: 0.5, count: 3, words: ["a", "b"], status: null }),
  ).toBe("is_answer,entropy_bits,count,words,status\r\nfalse,0.500000000,3,a b,\r\n");
});

it("lets no text run as a formula, while numbers stay numbers", () => {
  const [, line] = csv({
    a: "=1+2",
    b: "-1+2",
    c: "@a1",
    d: ["+1", "=2"],
    e: -0.25,
    f: -1e-12,
  }).split("\r\n");
  expect(line).toBe("'=1+2,'-1+2,'@a1,'+1 =2,-0.250000000,0");
});

it("starts with a byte order mark only where Excel needs one", () => {
  expect(csv({ word: "niño" })).toBe("\ufeffword\r\nniño\r\n");
  expect(csv({ word: "nino" })).toBe("word\r\nnino\r\n");
});

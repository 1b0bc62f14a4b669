type Writer = (words: readonly string[]) => string;

const lines = (words: readonly string[], line: (word: string, n: number) => string): string =>
  words.map((word, i) => `${line(word, i + 1)}\n`).join("");
const quoted = (words: readonly string[], quote = '"'): string =>
  words.map((word) => quote + word + quote).join(", ");
const wrapped = (words: readonly string[], between: string): string =>
  words.map((word, i) => word + (i % 4 === 3 ? "\n" : between)).join("");
const titled = (word: string): string => word[0].toUpperCase() + word.slice(1);
const json = (value: unknown): string => JSON.stringify(value, null, 1);
const map = (words: readonly string[], value: (word: string, i: number) => unknown): object =>
  Object.fromEntries(words.map((word, i) => [word, value(word, i)]));

/** Ways to write a list, each of which must read back the same. */
export const FORMS: Record<string, Writer> = {
  "a word a line": (w) => lines(w, (word) => word),
  "no last line end": (w) => w.join("\n"),
  "Windows line ends and a byte-order mark": (w) => `\ufeff${w.join("\r\n")}\r\n`,
  "old Mac line ends": (w) => w.join("\r"),
  "capitals, indents and blank lines": (w) => lines(w, (word) => `  ${word.toUpperCase()}\t\n`),
  "direction marks and zero-width spaces": (w) => lines(w, (word) => `\u200f${word}\u200b\xa0`),
  comments: (w) => `# daily words, by me\n// more\n${lines(w, (word) => `${word} # it's fine`)}`,
  "a title and a rule": (w) => `Daily words for March\n=====\n${lines(w, (word) => word)}`,
  "a heading with a colon": (w) => `Words:\n${lines(w, (word) => word)}`,
  numbering: (w) => lines(w, (word, n) => `${n}. ${word}`),
  "numbering without spaces": (w) => lines(w, (word, n) => `${n})${word}`),
  "puzzle numbers": (w) => lines(w, (word, n) => `#${n} ${word}`),
  bullets: (w) => lines(w, (word, n) => `${"-*•"[n % 3]} ${word}`),
  "quotes and commas": (w) => lines(w, (word) => `"${word}",`),
  "curly quotes": (w) => lines(w, (word) => `“${word}”`),
  "counts after": (w) => lines(w, (word, n) => `${word} ${n * 10007}`),
  "counts before": (w) => lines(w, (word, n) => `   ${n * 997} ${word}`),
  "counts with thousands": (w) => lines(w, (word, n) => `${word} ${n},250`),
  "counts after a colon": (w) => lines(w, (word, n) => `${word}:${n}`),
  "counts in brackets": (w) => lines(w, (word, n) => `${word} (${n})`),
  "counts under a header": (w) => `word count\n${lines(w, (word, n) => `${word} ${n}`)}`,
  "dates before": (w) => lines(w, (word, n) => `2026-03-${n} ${word}`),
  definitions: (w) => lines(w, (word, n) => `${word} - the thing, number ${n}, that we mean`),
  "one line with spaces": (w) => w.join(" "),
  "one line with commas": (w) => w.join(", "),
  "one line with a label": (w) => `Words: ${w.join("; ")}\n`,
  "wrapped with spaces": (w) => wrapped(w, " "),
  "wrapped with commas": (w) => wrapped(w, ","),
  "a title above one line": (w) => `My daily words\n${w.join(" ")}\n`,
  "a YAML list": (w) => `---\nwords:\n${lines(w, (word) => `  - ${word}`)}`,
  "a Markdown table": (w) =>
    `| Word | Count |\n|---|--:|\n${lines(w, (x, n) => `| ${x} | ${n} |`)}`,
  "CSV with a header": (w) => `words,count\n${lines(w, (word, n) => `${word},${n}`)}`,
  "CSV without one": (w) => lines(w, (word, n) => `${word},${n}`),
  "CSV with an unknown header": (w) => `Motto;Menge\n${lines(w, (word, n) => `${word};0,${n}`)}`,
  "CSV with a sep line": (w) => `sep=^\nno^word\n${lines(w, (word, n) => `${n}^${word}`)}`,
  "CSV from a data frame": (w) => `,word\n${lines(w, (word, n) => `${n},${word}`)}`,
  "CSV with quoted text": (w) =>
    `"clue","word"\n${lines(w, (word, n) => `"a ""thing"",\nno. ${n}","${word}"`)}`,
  "CSV with a category": (w) => `kind,word\n${lines(w, (word) => `nouns,${word}`)}`,
  "CSV with titles and a total": (w) =>
    `Daily;;\nSaved;01.03.2026;\n;;\nNo;Answer;Plays\n${lines(w, (word, n) => `${n};${titled(word)};2`)};Total;${w.length * 2}\n`,
  TSV: (w) => `Date\tWord\n${lines(w, (word, n) => `3/${n}/2026\t${word}`)}`,
  "a JSON array": (w) => JSON.stringify(w),
  "JSON in a code fence": (w) => `\`\`\`json\n${json(w)}\n\`\`\`\n`,
  "a JSON map with a missing count": (w) => json(map(w, (_, i) => i || "N/A")),
  "JSON from a data frame": (w) => json({ word: { ...w }, count: { ...w.map((_, i) => i) } }),
  "JSON under a key": (w) => json({ title: "Daily", count: w.length, data: { words: w } }),
  "JSON records": (w) => json(w.map((word, id) => ({ id, word, hint: "a thing", kind: "nouns" }))),
  "JSON pairs": (w) => json(w.map((word, i) => [word, i])),
  "a JSON map of frequencies": (w) => json(map(w, (_, i) => 1 / (i + 1))),
  "a JSON map of records": (w) => json(map(w, (_, i) => ({ count: i, level: i }))),
  "a JSON map of definitions": (w) => json(map(w, () => "a thing")),
  "a JSON map by date": (w) => json(Object.fromEntries(w.map((x, i) => [`2026-03-${i + 1}`, x]))),
  "JSON Lines": (w) => lines(w, (word, n) => JSON.stringify({ word, n })),
  JavaScript: (w) =>
    `import fs from "fs";\n/* don't "quote" */\nexport const WORDS: string[] = [\n // "daily"\n ${quoted(w, "'")},\n];\nconsole.log("hello");\n`,
  "JavaScript records": (w) =>
    `export default [${lines(w, (x, n) => `{ word: "${x}", n: ${n} },`)}]`,
  "a split string": (w) => `const words = \`\n${w.join("\n")}\n\`.trim().split("\\n");`,
  Python: (w) => `"""It's the list."""\n# daily\nWORDS = frozenset((${quoted(w)},))  # "extra"\n`,
  Java: (w) => `class Words {\n  static final String[] ALL = { ${quoted(w)} };\n}\n`,
  Swift: (w) => `import Foundation\nlet words: [String] = [${quoted(w)}]\n`,
  Rust: (w) => `pub const WORDS: &[&'static str] = &[${quoted(w)}];\n`,
  Go: (w) => `package main\n\nvar words = []string{${quoted(w)}}\n`,
  R: (w) => `words <- c(${quoted(w)})\n`,
  Ruby: (w) => `WORDS = %w[${w.join(" ")}]\n`,
  "an array without quotes": (w) => `[${w.join(", ")}]`,
};

import { describe, expect, it } from "vitest";
import { readWordList } from "../../src/index.ts";
import { readPastAnswers } from "../../src/input/past-answers.ts";
import { everyday } from "../support/lists.ts";

const read = (text, weights = "auto", name = "list.txt") => readWordList(text, { weights, name });
const weigh = (...args) => Object.fromEntries(read(...args).weights);
const lines = (...rows) => `${rows.join("\n")}\n`;
const WEIGHTS = { crane: 1200, slate: 30, audio: 0, plant: 7 };
const each = (form, between = "\n") =>
  Object.entries(WEIGHTS)
    .map(([word, n]) => form(word, n))
    .join(between);

describe("the one number beside each word", () => {
  it.each([
    ["spaces", each((w, n) => `${w} ${n}`)],
    ["the number first, as uniq -c has it", each((w, n) => `${String(n).padStart(7)} ${w}`)],
    ["tabs", each((w, n) => `${w}\t${n}`)],
    ["a header", `Word,Count\r\n${each((w, n) => `${w.toUpperCase()},${n}`, "\r\n")}`],
    [
      "a title, a note and a total",
      `Club words\n\nWord;Note;Count\n${each((w, n) => `${w};a b;${n}`)}\nTotal;;1237`,
    ],
    ["colons", each((w, n) => `${w}: ${n}`)],
    ["equals signs", each((w, n) => `${w}=${n}`)],
    ["numbering", each((w, n) => `1. ${w} ${n}`)],
    ["one line", each((w, n) => `${w} ${n}`, ", ")],
    ["a date too", each((w, n) => `2026-01-05,${w},${n}`)],
    ["thousands", each((w, n) => `${w},"${n.toLocaleString("en")}"`)],
    ["thousands after a space", each((w, n) => `${w} ${n.toLocaleString("en")}`)],
    ["thin spaces", each((w, n) => `${w};${n.toLocaleString("fr")}`)],
    [
      "decimal commas",
      each((w, n) => `${w};${n.toLocaleString("de", { minimumFractionDigits: 2 })}`),
    ],
    ["powers of ten", each((w, n) => `${w},${n.toExponential()}`)],
    ["per cent", each((w, n) => `${w},${n * 100}%`)],
    ["a JSON map", JSON.stringify(WEIGHTS)],
    ["a wrapped map", JSON.stringify({ version: 2, words: WEIGHTS }, null, 1)],
    ["records", `[${each((word, n) => JSON.stringify(n ? { word, n } : { n, word }), ",")}]`],
    ["JSON Lines", each((word, n) => JSON.stringify({ word, n: String(n) }))],
    ["pairs", JSON.stringify(Object.entries(WEIGHTS))],
    ["a map of records", `{${each((w, n) => `"${w}": {"count": ${n}}`, ",")}}`],
    ["Python", `COUNTS = {\n${each((w, n) => `  '${w}': ${n},`)}\n}`],
  ])("is read from %s", (_, text) => {
    expect(weigh(text)).toEqual(WEIGHTS);
  });

  it("is left alone unless it is asked for", () => {
    expect(
      read(
        each((w, n) => `${w} ${n}`),
        "none",
      ).weights,
    ).toBeNull();
  });

  it("adds up over duplicates, and says so", () => {
    const { weights, notes } = read(lines("crane 5", "slate 1", "Crane 2"));
    expect([weights.get("crane"), notes.at(-1)]).toEqual([
      7,
      "Added up the weights of 1 duplicate.",
    ]);
  });

  it("need not be sound for words that are skipped", () => {
    expect(weigh(`${each((w, n) => `${w},${n}`)}\nto,many`)).toEqual(WEIGHTS);
  });
});

describe("of several numbers", () => {
  const table = lines("rank,word,count", "1,crane,12", "2,slate,5");
  const records = '[{"id":1,"word":"crane","count":12},{"id":2,"word":"slate","count":5}]';

  it.each([
    [table, "Count"],
    [table, 3],
    [records, "count"],
  ])("one is chosen by name", (text, name) => {
    expect(weigh(text, name)).toEqual({ crane: 12, slate: 5 });
  });

  it.each([table, records])("none is guessed", (text) => {
    expect(() => read(text)).toThrow(/could be the weights: "(rank|id)".*"count".*weights option/);
  });

  it("a wrong name gets the right ones", () => {
    expect(() => read(table, "freq")).toThrow(/no column "freq" of weights, but "rank".*"count"/);
  });
});

it.each([
  [
    lines("crane,5", "slate,-2", "audio,1"),
    /"slate" on line 2 has the weight "-2", which is negative/,
  ],
  [lines("word,n", "crane,5", "slate,", "audio,1"), /"slate" on line 3 has no weight/],
  [lines("word,n", "crane,5", "slate,n/a", "audio,1"), /line 3 .*"n\/a", which is not a number/],
  [lines("crane 5", "slate 4", "audio 1", "plant"), /"plant" on line 4 has no weight/],
  [lines("Crane", "Slate 4", "Audio 1", "Plant 3"), /"Crane" on line 1 has no weight/],
  [lines("crane 5", "slate", "audio", "plant"), /"slate" on line 2 has no weight/],
  [lines("crane,lots", "slate,4", "audio,1", "plant,2"), /line 1 is a header, or else "crane"/],
  [lines("crane,5", "slate,lots", "audio,1", "plant,2"), /line 2.*"slate".*"lots"/],
  [lines("word,n", "crane,1,200", "slate,4", "audio,1"), /"crane" on line 2 .*not a number/],
  [lines("crane 5", "slate 4", "audio 1 200", "plant 9"), /"audio" on line 3 .*not a number/],
  [lines("crane,5", "slate,1e999", "audio,1"), /line 2 .*too large/],
  [
    lines("crane;0.5", "slate;0,5", "audio;1"),
    /line 2 .*another decimal sign than "0.5" on line 1/,
  ],
  [lines("crane;1.200", "slate;30"), /"1.200" on line 1 could have decimals or thousands/],
  ['{\n"crane": 5,\n"slate": null,\n"audio": 1}', /"slate" on line 3 /],
  ['{\n"crane": 5,\n"slate": NaN,\n"audio": 1}', /"slate" on line 3 /],
  [
    '[{"word":"crane","n":5},\n{"word":"slate"},\n{"word":"audio","n":1}]',
    /"slate" on line 2 has no/,
  ],
  [lines("Rank,Word", "1,crane", "2,slate"), /under "Rank", and seem to number the words/],
  [lines("word,date", "crane,20210619", "slate,20210620"), /under "date"/],
  [lines("crane - 900", "slate - 50", "plant -10"), /"plant" on line 3 .*negative/],
  [lines("crane", "slate"), /no number beside each word/],
  ['["crane", "slate"]', /no number beside each word/],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

describe("past answers", () => {
  const lexicon = everyday();
  const past = (content) =>
    [...readPastAnswers({ name: "past.txt", content }, lexicon).words].sort();

  it.each([
    ["a word a line", lines("WATCH", "three", "plant")],
    ["one line", "WATCH THREE PLANT"],
    ["commas", "watch, three, plant"],
    ["a wrapped list", lines("watch three", "plant")],
    [
      "an archive",
      lines(
        "Date,No.,Answer",
        "2026-01-05,1661,WATCH",
        "2026-01-06,1662,THREE",
        "2026-01-07,1663,PLANT",
      ),
    ],
    [
      "a copied page",
      lines("#1661 01/05/26 WATCH", "#1662 01/06/26 THREE", "#1663 01/07/26 PLANT"),
    ],
    [
      "JSON",
      '[{"id":1,"solution":"watch"},{"id":2,"solution":"three"},{"id":3,"solution":"plant"}]',
    ],
    ["games, a line each", lines("crane moist watch", "audio three", "slate crony spilt plant")],
    ["games with one opener", lines("crane watch", "crane three", "crane plant")],
    [
      "a sheet of games",
      lines(
        "Answer,Guess 1,Guess 2,Guess 3",
        "watch,crane,moist,watch",
        "three,audio,three,",
        "plant,slate,crony,plant",
      ),
    ],
    ["a JSON array", '["watch", "three", "plant"]'],
    ["an array under a key", '{"date": "2026-01-07", "words": ["watch", "three", "plant"]}'],
    [
      "JSON games of one length",
      '[{"guesses":["crane","watch"]},{"guesses":["audio","three"]},{"guesses":["slate","plant"]}]',
    ],
    ["rows of one length", lines("Guess 1,Guess 2", "crane,watch", "audio,three", "slate,plant")],
    ["scores", lines("Player,Score,Word", "Nadia,3,watch", "Oscar,X,three", "Nadia,,plant")],
  ])("are read from %s", (_, text) => {
    expect(past(text)).toEqual(["plant", "three", "watch"]);
  });

  it.each([[[3, 7, 7, 7, 2]], [[12, 31, 28, 15]]])("are all read from lines of %j", (sizes) => {
    const words = lexicon.answers.toReversed();
    const rows = sizes.map((size) => words.splice(0, size));
    expect(past(lines(...rows.map((row) => row.join(" "))))).toEqual(rows.flat().sort());
  });

  it("in alphabetical order are no games", () => {
    expect(past(lines("aback abase abate abbey", "bacon badge badly", "cacao cargo"))).toHaveLength(
      9,
    );
  });

  it("are never the names of players, or the guesses of a saved game", () => {
    expect(past(lines("Player,Score", "Nadia,3", "Oscar,4"))).toEqual([]);
    expect(past('{"boardState":["crane","watch",""],"solution":"watch"}')).toEqual(["watch"]);
  });

  it("may be none yet", () => {
    expect(past("\n")).toEqual([]);
  });
});

// In every app's form and in twenty locales, no game is invented, lost or given to the wrong person.
import fc from "fast-check";
import { expect, test } from "vitest";
import { colour, squares } from "../../../src/game/pattern.ts";
import { builtInList, Lexicon } from "../../../src/index.ts";
import { readGames } from "../../../src/input/games.ts";
import { worded } from "../read.ts";
import { type App, APPS, LOCALES, type Post } from "./chats.ts";

const answers = builtInList("everyday");
const lexicon = new Lexicon({ answers, guesses: builtInList("all") });

const SEED = 1;
const RUNS = 3;

const NAMES = [
  "Nadia",
  "oscar",
  "sarah jones",
  "Zoë O'Dea",
  "+44 7700 900123",
  "ana_77",
  "明子 🌸",
];
const TALK = [
  ...["10.30 works great", "Dentist at 9:30 am", "Dinner 7:30 PM", "see you at 9:15", "1005"],
  ...[
    "bread, pasta, sugar, flour",
    "1. bread\n2. pasta\n3. sugar",
    "- milk\n- bread",
    "about 10000",
  ],
  ...["Sorry (again)", "[citation needed]", "[10:30] lunch", "{maybe}", 'he said "never again"'],
  ...["great start today", "Morning all\n\nLovely day", "crane=YBYBB", "crane-moist-humor"],
  ...["4/6", "X/6 today", "I got 3/6", "Nadia your Wordle 1,729 3/6 is just showing off"],
  ...["Name, Score\nNadia, 3\nOscar, 4", "Date,Guess 1,Guess 2\n2026-03-14,crane,watch"],
  ...["Priya: 4/6", "2026-03-01 4", "Flight 370", "Room 12 3/4", "👑 3/6: @Nadia", "😂😂😂😂😂"],
  ...["[14/03, 08:12] Priya: are you up?", "On 14/03/2026 at 08:12 - Priya: wrote this"],
  ...["wow 🟩🟩🟩🟩🟩 well done", "https://example.com/2026/03/14?t=10:30", "that word was tough"],
];
const BOARDS = "⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜\n🟩🟩⬜🟩⬜ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛";
const OTHER_GAMES = [
  ...["Woordle 1529 2/6", "Wordle (ES) #1528 2/6", "Daily Lingo 12 2/6", "Guesswork 2/6"],
  ...["Daily Crosswordle 1515: 4m 2s", "Moodle 🙂 83 2/6", "Harry Potter Wordle #12 2/6"],
]
  .map((header) => `${header}\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩`)
  .concat(
    "Connections\nPuzzle #600\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟪🟦🟦",
    `Daily Quordle 400\n6️⃣4️⃣\nquordle.com\n${BOARDS}\n\n${BOARDS}`,
    "#Worldle #400 2/6 (100%)\n🟩🟩🟨⬜⬜⬅️\n🟩🟩🟩🟩🟩🎉",
    "Primel 1533 3/6",
  );

/** A message of each app that writes text, which is talk when it is pasted into any other. */
const PASTED = Object.values(APPS)
  .filter(({ name }) => !/JSON|CSV/.test(name.source))
  .map((app) => {
    const post = { sender: "Priya", time: new Date("2026-02-20T09:31Z"), text: "are you up?" };
    // Only its stamp and its first words are pasted.
    return {
      app,
      text: app
        .write([post], "en-GB")
        .split("up?")[0]
        .replace(/^=[^]*=\n/, "")
        .trim(),
    };
  });

function turnIn(app: App) {
  const pasted = PASTED.filter((one) => one.app !== app).map(({ text }) => text);
  const talk = fc.constantFrom(...TALK, ...pasted);
  const reply = fc.oneof(
    talk,
    talk,
    fc.constantFrom(...OTHER_GAMES),
    fc.constantFrom("QUOTE", "REPOST"),
  );
  return fc.record({
    sender: fc.constantFrom(...NAMES),
    minute: fc.nat(24 * 60 - 1),
    words: fc.uniqueArray(fc.constantFrom(...answers), { minLength: 1, maxLength: 7 }),
    form: fc.constantFrom("grid", "grid", "words", "header"),
    hard: fc.boolean(),
    /** What is said in the share's own message. */
    around: fc.tuple(fc.option(talk, { freq: 2 }), fc.option(talk, { freq: 2 })),
    /** And what follows it. */
    replies: fc.array(fc.record({ sender: fc.constantFrom(...NAMES), text: reply }), {
      maxLength: 4,
    }),
  });
}

/** A game a day, from 13 March, with the posts that tell of it. */
function dayOf(
  { sender, minute, words, form, hard, around, replies },
  day: number,
  locale: string,
) {
  const time = new Date(Date.UTC(2026, 2, 13 + day, 0, minute));
  const guesses = words.slice(0, 6);
  const patterns = guesses.map((guess) => colour(guess, words.at(-1)));
  const [puzzle, won] = [1728 + day, words.length < 7];
  const header = `Wordle ${puzzle.toLocaleString(locale)} ${won ? guesses.length : "X"}/6${hard ? "*" : ""}`;
  const rows = patterns.map((one, i) => squares(one) + (form === "words" ? ` ${guesses[i]}` : ""));
  // The first game has a grid, without which a chat could be a log of typed games.
  const hasGrid = form !== "header" || day === 0;
  const share = hasGrid ? `${header}\n\n${rows.join("\n")}` : header;
  const text = hasGrid ? [around[0], share, around[1]].filter(Boolean).join("\n") : share;
  const posts: Post[] = replies.map((reply) => {
    if (reply.text === "QUOTE")
      return { sender: reply.sender, time, text: "how?!", quoting: share };
    return reply.text === "REPOST" ? { sender, time, text: share } : { ...reply, time };
  });
  const game = {
    ...{ player: sender, date: time.toISOString().slice(0, 10), puzzle, won, hard },
    length: guesses.length,
    guesses: form === "words" ? guesses : null,
    patterns: hasGrid ? patterns : null,
  };
  return { posts: [{ sender, time, text }, ...posts], game };
}

test.each(Object.entries(APPS))("%s", (_, app) => {
  for (const [i, locale] of LOCALES.entries()) {
    fc.assert(
      fc.property(fc.array(turnIn(app), { minLength: 2, maxLength: 6 }), (turns) => {
        const days = turns.map((one, day) => dayOf(one, day, locale));
        const content = app.write(
          days.flatMap(({ posts }) => posts),
          locale,
        );
        const read = readGames({ name: "chat", content }, { lexicon, maxGuesses: 6 });
        const games = days.map(({ game }) => (app.hasNoDates ? { ...game, date: null } : game));
        expect(read.games, content).toMatchObject(games);
        expect(read.leftOut, content).toEqual([]);
        expect(worded(read.notes[0]), content).toMatch(app.name);
      }),
      { seed: SEED * 100 + i, numRuns: RUNS },
    );
  }
});

import { describe, expect, test } from "vitest";
import { refusal } from "../read.ts";
import { GRID, notes, only, PATTERNS, read, rows, SHARE, WON } from "./read.ts";

const whatsApp = (...messages: string[]): string =>
  messages.map((message, i) => `14/03/2026, 08:1${i} - ${message}`).join("\n");
const players = (text: string, options = {}) =>
  read(text, options).games.map(({ player }) => player);
const scores = (text: string) =>
  read(text).games.map(
    ({ player, date, length, won }) => `${player} ${date} ${won ? length : "X"}`,
  );

describe("formats", () => {
  test.each([
    "14. 3. 2026 08:12 - Ana: ",
    "26. 3. 14. 오후 8:12 - Ana: ",
    "2026년 3월 14일 오전 8:12 - Ana: ",
    "2026年3月14日 下午8:12 - Ana: ",
    "14/3/2569 BE 08:12 - Ana: ",
    "14.3.2026 klo 8.12 - Ana: ",
    "14/3/26 8:12 p.\u00a0m. - Ana: ",
    "14.03.26, 8:12 nachm. - Ana: ",
    "১৪/৩/২৬, ৮:১২ PM - Ana: ",
    "[۱۴۰۴/۱۲/۲۳، ۸:۱۲:۰۰] Ana: ",
    "[08:12, 14/03/2026] Ana: ",
    "14/03/2026, 08:12:11: Ana: ",
    "2026-03-14 08:12 <Ana> ",
    "[14-Mar-26 08:12 AM] Ana (pinned)\n",
    "Mar 14, 2026  8:12:42 AM\nAna\n",
  ])("%j gives a sender and a date", (stamp) => {
    expect(only(stamp + SHARE)).toMatchObject({ player: "Ana", date: "2026-03-14" });
  });

  test("a stamp of another shape is talk, and a share that it heads is not the sender's", () => {
    const pasted = `[14/03, 08:02] Cy: ${SHARE}`;
    const chat = whatsApp(`Ana: Dentist — 9:30 am\n${SHARE}`, `Ben: look\n${pasted}`, "Ana: wow");
    expect(players(chat)).toEqual(["Ana"]);
    expect(notes(chat)).toMatch(/line 9, as it is quoted/);
  });

  test("the line of a reply that Discord shows above it is no one's game", () => {
    const reply = `@Ana\n${SHARE.replaceAll("\n", " ").trim()}\nCy — 3/14/2026 8:20 AM\nhow?`;
    const chat = `Ana — 3/14/2026 8:02 AM\n${SHARE}Ben — 3/14/2026 8:10 AM\nhi\n${reply}`;
    expect(players(chat)).toEqual(["Ana"]);
  });

  test("a time alone, among older messages that have dates, starts none", () => {
    const chat = `Ana — 3/14/2026 8:02 AM\nDinner — 7:30 PM\n${SHARE}Ben — 3/15/2026 8:10 AM\nhi`;
    expect(players(`${chat}\nCy — 8:15 AM\n${SHARE}`)).toEqual(["Ana", "Cy"]);
  });

  test("what Slack shows under a message is no part of it", () => {
    const text = "Ana\n  8:12 AM\nWordle 1,729 3/6\n:tada:\n2\n3 replies\nSunday, March 15th\n";
    expect(only(text)).toMatchObject({ player: "Ana", length: 3 });
  });

  test("an edited iMessage counts once", () => {
    const time = "Mar 14, 2026  8:12:42 AM";
    expect(only(`${time}\nAna\n${time} ${SHARE}Edited 5 seconds later: ${SHARE}`).line).toBe(3);
  });

  test("in a table of messages, a stamp in a cell starts none", () => {
    const rows = `Ana,"see\n14/03/2026, 08:12 - Cy: hi"\nBen,"${SHARE}"`;
    expect(players(`Sender,Message\n${rows}`)).toEqual(["Ben"]);
  });

  test("games in other forms may stand above a chat", () => {
    const text = `Player,Score\nCy,4\n\n${whatsApp(`Ana: ${SHARE}`, "Ben: great start")}`;
    expect(players(text)).toEqual(["Cy", "Ana"]);
  });

  test("one message among typed games doesn't make them talk", () => {
    const typed = "audio plant\n".repeat(5);
    expect(read(`${typed}${whatsApp(`Ana: ${SHARE}`)}\n1. ${typed}`).games).toHaveLength(11);
  });

  test("time stamps with no sender are noted, with a form that is read", () => {
    expect(notes(`Ana (08:12)\n${SHARE}`)).toMatch(
      /time stamps on line 1, but no sender.* - Nadia: /,
    );
  });

  test("an export in HTML is refused, with what to export instead", () => {
    expect(refusal(() => read("<!DOCTYPE html>\n<html></html>"))).toContain("Telegram as JSON");
  });
});

describe("what is a game", () => {
  test("a chat with no grids may be a log of typed games", () => {
    const log = ["Ana: 1. crane patch watch", "Ben: slate plant", "Ana: 10.30 works great"];
    const { games, leftOut } = read(
      whatsApp(...log, "Ben: Sorry (again)", "Ben: audio slat crane plant 4/6"),
    );
    expect(games.map(({ answer }) => answer)).toEqual(["watch", "plant"]);
    expect(leftOut.map(({ line }) => line)).toEqual([5]);
  });

  test("among headers with no grids, a typed game needs a mark", () => {
    const said = ["Ben: 1. crane patch watch", "Cy: bread, pasta, sugar, flour"];
    expect(players(whatsApp("Ana: Wordle 1,729 3/6", ...said))).toEqual(["Ana", "Ben"]);
  });

  test("among grids, typed games are talk, and are named", () => {
    const chat = whatsApp(`Ana: ${SHARE}`, "Ben: 1. crane patch watch");
    expect(players(chat)).toEqual(["Ana"]);
    expect(notes(chat)).toContain("line 7 as talk");
  });

  test("a grid with no header counts if it is whole and opens its message", () => {
    const others = [`Ben: ${GRID}`, `Cy: my flag\n${GRID}`, "Di: 🟨🟨🟨🟨🟨\n⬛⬛⬛⬛⬛"];
    expect(players(whatsApp(`Ana: ${SHARE}`, ...others))).toEqual(["Ana", "Ben"]);
  });

  test("a repost counts once, as the share that tells most, but another game counts too", () => {
    const worded = `Wordle 1,234 3/6\n${rows((row, word) => `${row} ${word}`)}`;
    const posts = ["Ana: Wordle 1,234 3/6", `Ana: ${SHARE}`, `ana: ${worded}`, `Ben: ${SHARE}`];
    const { games, notes } = read(whatsApp(...posts, "Ben: Wordle 1,234 4/6"));
    expect(games).toMatchObject([{ guesses: WON }, { length: 3 }, { length: 4 }]);
    expect(notes.join()).toMatch(/lines 1 and 2, as a repost.*second game/);
  });

  test.each(["1’729", "1'729", "1.729", "1\u202f729", "١٬٧٢٩", "१,७२९", "#1729", "No. 1729"])(
    "%s is a puzzle's number",
    (number) => expect(only(`#Wordle ${number} 3/6\n${GRID}`).puzzle).toBe(1729),
  );

  test("our own share text is read with its counts and its link, and with no notice", () => {
    const text = `Guesswork 3/6\n\n${rows((row) => `${row} 1,120 left`)}\nhttps://example.com/#a`;
    expect(read(text)).toMatchObject({ games: [{ patterns: PATTERNS }], notes: [] });
  });

  test("a header is a header, even where its name looks like guesses", () => {
    const text = "Daily Lingo 12 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\n\nDaily Lingo 13 2/6";
    expect(read(text).games).toMatchObject([12, 13].map((puzzle) => ({ puzzle, guesses: null })));
  });
});

describe("which game", () => {
  const share = (name: string, header: string) => `${name}: ${header} 3/6\n${GRID}`;
  const clones = [share("Ben", "Sanuli #12"), share("Cy", "Le Mot #7"), share("Di", "le mot #8")];

  test("it is Wordle, whatever is said before it, and a notice names the others", () => {
    const chat = whatsApp(
      ...clones,
      share("Ana", "Wordle 1,729"),
      share("Ed", "so hard Wordle 1,729"),
    );
    expect(players(chat)).toEqual(["Ana", "Ed"]);
    expect(read(chat).gameNames).toEqual(["Wordle", "Le Mot", "Sanuli"]);
    expect(notes(chat)).toMatch(/3 shares of another game.*"Le Mot" and "Sanuli".*--game/);
  });

  test("or else the commonest whose rows fit", () => {
    const other = "Ana: Connections\nPuzzle #600\n🟨🟨🟨🟨\n🟩🟩🟩🟩";
    const { games, gameNames } = read(whatsApp(...clones, other, other, other));
    expect([games.length, gameNames]).toEqual([2, ["Le Mot", "Connections", "Sanuli"]]);
  });

  test("or else the one that is asked for", () => {
    const chat = whatsApp(...clones, share("Ana", "Wordle 1,729"));
    expect(read(chat, { game: "SANULI" })).toMatchObject({
      games: [{ player: "Ben" }],
      gameNames: ["Sanuli", "Le Mot", "Wordle"],
    });
    expect(refusal(() => read(chat, { game: "Termo" }))).toMatch(/"Termo".*--game one of "Le Mot"/);
    expect(refusal(() => read("audio plant", { game: "Termo" }))).toContain("Leave out --game");
  });
});

describe("the summaries of Discord's Wordle app", () => {
  const summary = (ana: string, ben: string) =>
    `**Your group is on a 2 day streak!** 🔥 Here are yesterday's results:\n👑 3/6: ${ana} ${ben}\nX/6: @Cy`;
  const SUMMARY = summary("@Ana", "@Ben Ode");
  const ALL = ["Ana 2026-03-14 3", "Ben Ode 2026-03-14 3", "Cy 2026-03-14 X"];

  test.each([
    `Ana — 3/14/2026 9:00 AM\n${SHARE}Wordle\nAPP\n — 3/15/2026 8:02 AM\n${SUMMARY}\nImage`,
    `[3/14/2026 9:00 AM] Ana\n${SHARE}\n[3/15/2026 8:02 AM] Wordle#2092\n${SUMMARY}\n\n{Attachments}\nhttps://example.com/a.png`,
    JSON.stringify({
      messages: [
        { timestamp: "2026-03-14T09:00:00", content: SHARE, author: { id: "1", name: "Ana" } },
        {
          timestamp: "2026-03-15T08:02:00",
          content: summary("<@1>", "<@!2>"),
          author: { id: "9", name: "Wordle", isBot: true },
          mentions: [{ id: "2", name: "ben_77", nickname: "Ben Ode" }],
        },
      ],
    }),
  ])("give the day before's games, and a shared one once: %#", (chat) => {
    expect(scores(chat)).toEqual(ALL);
    expect(read(chat).games[0].patterns).toEqual(PATTERNS);
  });

  test("with no dates, the order of the messages tells what was shared", () => {
    const chat = `Ana — Yesterday at 9:00 AM\n${SHARE}Wordle APP — 8:02 AM\n${SUMMARY}`;
    expect(players(chat)).toEqual(["Ana", "Ben Ode", "Cy"]);
  });

  test("a day that no one won is a loss for all", () => {
    const text = "Nobody got yesterday's Wordle... but today is a new day @Ana @Cy 🌞";
    expect(scores(`[3/15/2026 8:02 AM] Wordle\n${text}`)).toEqual(["Ana 2026-03-14 X", ALL[2]]);
  });

  test("a summary that a person pastes is talk", () => {
    expect(players(whatsApp(`Ana: ${SHARE}`, `Ben: ${SUMMARY}`))).toEqual(["Ana"]);
  });
});

describe("a range of dates", () => {
  const TABLE = "Date,Score\n2026-02-28,2\n2026-03-01,3\n2026-03-31,4\n2026-04-01,5\n,6";

  test.each([
    [{ from: "2026-03-01", to: "2026-03-31" }, [3, 4]],
    [{ from: "2026-03", to: "2026-03" }, [3, 4]],
    [{ from: "2026-03-31" }, [4, 5]],
    [{ to: "2026-02" }, [2]],
  ])("%j keeps its games, and says how many had no date", (range, lengths) => {
    const { games, notes } = read(TABLE, range);
    expect(games.map(({ length }) => length)).toEqual(lengths);
    expect(notes.join()).toContain("1 game with no date");
  });

  test.each([
    [{ from: "14/03/2026" }, /"14\/03\/2026" is not a date. Give --from/],
    [{ to: "2026-02-30" }, /"2026-02-30" is not a date. Give --to/],
    [{ to: "2026-13" }, /not a date/],
    [{ from: "2026-04", to: "2026-03-31" }, /empty, as 2026-04 is after/],
    [{ from: "2027-01" }, /no games from 2027-01. Its dates run from 2026-02-28 to 2026-04-01/],
  ])("%j is refused", (range, message) => {
    expect(refusal(() => read(TABLE, range))).toMatch(message);
  });
});

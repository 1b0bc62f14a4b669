// A history as text, in which tables, chats, share text and typed games may be mixed.
import { InputError } from "../../game/input-error.ts";
import { count } from "../../text/numbers.ts";
import { MAX_HISTORY_LINE_UNITS, MAX_HISTORY_LINES } from "../limits.ts";
import { chatLines, readStamp } from "./chat.ts";
import { withDates } from "./dates.ts";
import { readLines } from "./lines.ts";
import type { Found, Reading } from "./record.ts";
import { readTable } from "./sheet-games.ts";
import { cutTables } from "./text-tables.ts";

export function readText(text: string, reading: Reading): Found[] {
  const lines = text.replace(/[^\S\t\n]/g, " ").split("\n", MAX_HISTORY_LINES + 1);
  if (lines.length > MAX_HISTORY_LINES) {
    throw new InputError(
      `it has more than the limit of ${count(MAX_HISTORY_LINES, "line")}. Split it into shorter files.`,
    );
  }
  const long: Found[] = [];
  for (const [i, content] of lines.entries()) {
    if (content.length <= MAX_HISTORY_LINE_UNITS) continue;
    const reason = `It is longer than ${count(MAX_HISTORY_LINE_UNITS, "character")}. Put each game on a line of its own.`;
    // A long message is talk, and only its sender matters.
    const isSaid = readStamp(content.slice(0, 200), reading.lexicon) !== null;
    if (!isSaid) long.push({ line: i + 1, reason });
    lines[i] = isSaid ? content.slice(0, MAX_HISTORY_LINE_UNITS) : "";
  }

  const tables = cutTables(lines, reading);
  const rows = tables.flatMap((table) => readTable(table, reading));
  const chat = chatLines(lines, reading.lexicon);
  const rest = readLines(chat, reading, tables[0]?.rows[0]?.line);
  const dates = chat.map(({ date }) => date);
  return [...long, ...rows, ...withDates(rest, dates, reading.notes)];
}

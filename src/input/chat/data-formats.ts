// The chats that apps export as data: Slack's, Telegram's and Discord's JSON, and Discord's CSV.
import { childrenOf, type Datum } from "../data/json.ts";
import { rowsOf } from "../table/delimited.ts";
import { type Chat, quoted } from "./chat.ts";

/** A message is known by its fields: that of its date, that of its text, and any others. */
const FORMATS = [
  { app: "Slack", fields: ["ts", "text"], user: "user_profile", id: "user" },
  { app: "Telegram", fields: ["date", "text", "from", "type"], user: "from", id: "from_id" },
  { app: "Discord", fields: ["timestamp", "content", "author"], user: "author", id: "" },
];

/** The fields of a user's record, with the name that friends know first. */
const NAMES = ["real_name", "nickname", "global_name", "display_name", "name", "username"];

function fieldOf(map: Datum | undefined, name: string): Datum | undefined {
  return map && childrenOf(map).find(({ key }) => key === name);
}

const stringOf = (datum?: Datum): string => (typeof datum?.value === "string" ? datum.value : "");

const nameOf = (user?: Datum): string | undefined =>
  [user, ...NAMES.map((name) => fieldOf(user, name))].map(stringOf).find(Boolean);

/** Telegram parts a text wherever its style changes, and Slack escapes the sign of a quote. */
function textOf(datum: Datum): string {
  if (!Array.isArray(datum.value)) return stringOf(datum).replaceAll("&gt;", ">");
  const text = stringOf(fieldOf(datum, "text")) || childrenOf(datum).map(textOf).join("");
  return stringOf(fieldOf(datum, "type")) === "blockquote" ? `\n${quoted(text)}\n` : text;
}

/** Discord writes <@123> for a user whom a message mentions. */
const withNames = (text: string, names: ReadonlyMap<string, string | undefined>): string =>
  text.replace(/<@!?(\d+)>/g, (_, id: string) => `@${names.get(id) ?? id}`);

/** The maps that have some fields, however deep they lie. What one quotes or embeds is left in it. */
function mapsWith(fields: readonly string[], datum: Datum): Datum[] {
  if (fields.every((name) => fieldOf(datum, name))) return [datum];
  return childrenOf(datum).flatMap((child) => mapsWith(fields, child));
}

export function jsonChat(data: readonly Datum[]): Chat | null {
  for (const { app, fields, user, id } of FORMATS) {
    const maps = data.flatMap((datum) => mapsWith(fields, datum));
    if (maps.length === 0) continue;
    // Not every message names the users whom it has by id.
    const users = maps.flatMap((map) => childrenOf(map).flatMap((one) => mapsWith(["id"], one)));
    const names = new Map(users.map((one) => [stringOf(fieldOf(one, "id")), nameOf(one)]));
    const senders = maps.map((map) => [stringOf(fieldOf(map, id)), nameOf(fieldOf(map, user))]);
    for (const [own, name] of senders) if (own && name) names.set(own, name);
    const messages = maps.map((map, i) => {
      const [own, name] = senders[i];
      const sender = name ?? names.get(own!) ?? nameOf(map) ?? own!;
      const [date, text] = fields.map((field) => withNames(textOf(fieldOf(map, field)!), names));
      const isOwn = [undefined, sender].includes(fieldOf(map, "forwarded_from")?.value as string);
      return { sender, date, text: isOwn ? text : quoted(text), line: map.line };
    });
    return { format: `a ${app} chat in JSON`, messages };
  }
  return null;
}

export function csvChat(text: string): Chat | null {
  if (!text.startsWith("AuthorID,Author,Date,Content")) return null;
  const rows = [...rowsOf(text, ",")].slice(1).filter(({ cells }) => cells.length > 3);
  const names = new Map(rows.map(({ cells: [id, name] }) => [id, name]));
  const messages = rows.map(({ cells: [, sender, date, content], line }) => {
    return { sender, date, text: withNames(content, names), line };
  });
  return { format: "a Discord chat in CSV", messages };
}

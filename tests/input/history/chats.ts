// Writes one conversation as each app would export or copy it.
import { stringify } from "csv-stringify/sync";

export interface Post {
  sender: string;
  time: Date;
  text: string;
  /** Someone else's share, which the text answers or passes on. */
  quoting?: string;
}

export interface App {
  /** What the notice calls it. */
  name: RegExp;
  write: (posts: Post[], locale: string) => string;
  hasNoDates?: boolean;
}

export const LOCALES =
  "en-US en-GB de-CH fr-CA es-MX pt-BR fi-FI cs-CZ hu-HU bg-BG el-GR ar-EG fa-IR he-IL mr-IN th-TH zh-TW ja-JP ko-KR vi-VN".split(
    " ",
  );

const formats = new Map<string, Intl.DateTimeFormat>();

function stamp(time: Date, locale: string, timeStyle: "short" | "medium" = "short"): string {
  const key = locale + timeStyle;
  const options = { dateStyle: "short", timeStyle, timeZone: "UTC" } as const;
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale, options));
  return formats.get(key).format(time);
}

const clock = (time: Date) => stamp(time, "en-US").split(", ")[1];
const marked = (text: string, mark = "> ") => text.replace(/^/gm, mark);
const withQuote = ({ text, quoting }: Post) => (quoting ? `${marked(quoting)}\n${text}` : text);
/** `i` varies the details, from a start that differs between chats. */
const each = (write: (post: Post, locale: string, i: number) => string, top = "") => {
  return (posts: Post[], locale: string) =>
    top + posts.map((post, i) => write(post, locale, i + posts[0].time.getUTCMinutes())).join("\n");
};

const CODES = { "🟩": "large_green", "🟨": "large_yellow", "⬛": "black_large" };
const inCodes = (text: string) => text.replace(/🟩|🟨|⬛/gu, (one) => `:${CODES[one]}_square:`);
const RULE = "=".repeat(62);

function appleTime(time: Date): string {
  const day = time.toLocaleDateString("en-US", { dateStyle: "medium", timeZone: "UTC" });
  return `${day} ${stamp(time, "en-US", "medium").split(", ")[1].padStart(11)}`;
}

export const APPS: Record<string, App> = {
  "WhatsApp on Android": {
    name: /WhatsApp.*Android/,
    write: each((post, locale, i) => {
      const start = `${stamp(post.time, locale)} - `;
      const notice = i % 5 === 0 ? `${start}${post.sender} changed this group's icon\n` : "";
      const edited = i % 3 === 0 ? " <This message was edited>" : "";
      return `${notice}${start}${post.sender}: ${withQuote(post)}${edited}`;
    }),
  },
  "WhatsApp on an iPhone": {
    name: /WhatsApp.*iPhone/,
    write: each(
      (post, locale, i) =>
        `\u200e[${stamp(post.time, locale, "medium")}] ${i % 2 ? "~\u202f" : ""}${post.sender}: ${withQuote(post)}\r`,
    ),
  },
  "Discord, copied": {
    name: /copied from Discord/,
    write: each((post, locale, i) => {
      const name = [`${post.sender} — `, `${post.sender}\nOP\n — `, `${post.sender}\n — \n`][i % 3];
      const text = post.quoting ? `Forwarded\n${post.quoting}` : post.text;
      return `${name}${stamp(post.time, locale)}\n${text}`;
    }),
  },
  "Discord, exported as text": {
    name: /DiscordChatExporter/,
    write: (posts, locale) => {
      const top = `${RULE}\nGuild: Home\nChannel: games\nTopic: great start\n${RULE}\n\n`;
      const write = each(({ sender, time, text, quoting }, _, i) => {
        const embed = quoting ? `{Embed}\n${quoting}\n\n` : "";
        const reactions = i % 2 ? "{Reactions}\n🟩 (2) fire\n" : "";
        return `[${stamp(time, locale)}] ${sender}\n${text}\n\n${embed}${reactions}`;
      }, top);
      return `${write(posts, locale)}\n${RULE}\nExported ${posts.length} message(s)\n${RULE}\n`;
    },
  },
  "Discord, exported as CSV": {
    name: /Discord.*CSV/,
    write: (posts) =>
      "AuthorID,Author,Date,Content,Attachments,Reactions\n" +
      stringify(
        posts.map((post) => ["7", post.sender, post.time.toISOString(), withQuote(post), "", ""]),
        { quoted: true },
      ),
  },
  "Discord, exported as JSON": {
    name: /Discord.*JSON/,
    write: (posts) => {
      const messages = posts.map(({ sender, time, text, quoting }) => ({
        type: quoting ? "Reply" : "Default",
        timestamp: time.toISOString(),
        content: quoting ? `${text}\n>>> ${quoting}` : text,
        author: { id: "7", name: "someone_77", nickname: sender, isBot: false },
        embeds: quoting ? [{ description: quoting }] : [],
        mentions: [],
      }));
      return JSON.stringify({ guild: { name: "Home" }, messages }, null, 2);
    },
  },
  "Slack, copied": {
    name: /copied from Slack/,
    hasNoDates: true,
    write: (posts, locale) =>
      each((post, _, i) => {
        const time = clock(post.time);
        const isAgain = posts[posts.indexOf(post) - 1]?.sender === post.sender;
        const top = isAgain ? time.slice(0, -3) : `\n${post.sender}\n  ${time}`;
        return `${top}\n${inCodes(withQuote(post))}${i % 2 ? "\n:tada:\n2" : ""}`;
      })(posts, locale),
  },
  "Slack, exported": {
    name: /Slack.*JSON/,
    write: (posts) =>
      JSON.stringify(
        posts.map((post, i) => ({
          type: "message",
          user: `U${Buffer.from(post.sender).toString("hex")}`,
          ts: `${post.time.getTime() / 1000}.000200`,
          text: inCodes(withQuote(post)).replaceAll(">", "&gt;"),
          // Not every message has its sender's profile.
          ...(posts[i - 1]?.sender !== post.sender && { user_profile: { real_name: post.sender } }),
        })),
      ),
  },
  "Telegram, copied": {
    name: /copied from Telegram/,
    write: each(({ sender, time, text, quoting }, locale) => {
      const said = quoting ? `[Forwarded from Someone]\n${quoting}` : text;
      return `${sender}, [${stamp(time, locale)}]\n${said}\n`;
    }),
  },
  "Telegram, exported": {
    name: /Telegram.*JSON/,
    write: (posts) => {
      const messages = posts.flatMap(({ sender, time, text, quoting }, i) => {
        const date = time.toISOString().slice(0, 19);
        const [start, rest] = [text.split(" ")[0], text.replace(/^[^ ]*/, "")];
        const parts = [{ type: "bold", text: start }, rest];
        const quote = [{ type: "blockquote", text: quoting }, `\n${text}`];
        const passed = i % 2 ? { forwarded_from: "Someone", text: quoting } : { text: quote };
        const said = quoting ? passed : { text: i % 2 ? parts : text };
        return [
          { type: "service", date, actor: sender, action: "pin_message", text: "" },
          { type: "message", date, from: sender, from_id: "user7", ...said },
        ];
      });
      return JSON.stringify({ name: "Home", type: "private_group", messages }, null, 1);
    },
  },
  iMessage: {
    name: /iMessage/,
    write: each(({ sender, time, text, quoting }, _, i) => {
      const read = i % 2 ? " (Read by you after 1 hour, 4 seconds)" : "";
      const top = `${appleTime(time)}${read}\n${sender}\n`;
      const said = quoting ? `Laughed at “${quoting.replace(/[“”"]/g, "")}”` : text;
      if (i % 4 < 3) return `${top}${said}\n${i % 3 ? "" : "Tapbacks:\nLoved by Me\n"}`;
      // A reply stands under what it answers, and again in its own place.
      return `${marked(top + said, "    ")}\n\n${top}${said}\nThis message responded to an earlier message.\n`;
    }),
  },
  Signal: {
    name: /Signal/,
    write: each((post) => {
      const time = post.time.toUTCString().replace("GMT", "+0000");
      return `From: ${post.sender} (+15550100)\nType: incoming\nSent: ${time}\nReceived: ${time}\n\n${withQuote(post)}\n`;
    }, "Conversation: Home\n\n"),
  },
};

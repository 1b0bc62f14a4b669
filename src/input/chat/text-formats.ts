// The forms in which apps export or copy a chat as text. One is chosen for the whole file, and only
// its stamps start a message. To read another app, add it to FORMATS.
import { greatest, groups } from "d3-array";
import { SQUARE } from "../colours.ts";
import { type Chat, type ChatMessage, quoted } from "./chat.ts";
import { DATE, dateIn } from "../dates.ts";

interface Format {
  readonly name: string;
  /** What stands before a message's text. Its groups are `sender` and `when`, or else `again`. */
  readonly stamp: string;
  /** Of every message, where the stamps name none. */
  readonly from?: string;
  /** What the app adds to a message, and what its sender only passed on. */
  readonly aside?: RegExp;
}

// These are sources of regular expressions. A name is no date, and holds no score and no row of squares.
const SENDER = `(?<sender>(?! |${DATE})(?:(?![\\dX]/\\d|${SQUARE}{3})[^:\\t\\n]){1,60}?)`;
/** "Nadia: ", or IRC's "<nadia> ". */
const SAYS = `(?:<(?=[^<>\\n]{1,40}> ))?${SENDER}[:>](?: |$)`;
const CLOCK = "\\d{1,2}(?:[:.]| h )\\d\\d(?:[:.]\\d\\d?| min \\d\\d s)?";
/** "PM", "Uhr" or "yesterday at", in any script. */
const WORDS = "[\\p{L}\\p{M}.'’() ]{0,24}?";
const ANY_DATE = `(?:${DATE}|\\d\\d?[^\\d\\n]{3,20}\\d{4})`;
const DATED = `${WORDS}(?:${ANY_DATE}(?:${WORDS}[,،])?${WORDS}(?<!\\d)${CLOCK}|${CLOCK}${WORDS},? ${ANY_DATE})${WORDS}`;
const RECENT = `${WORDS}(?:\\d\\d?\\p{L}{0,2} at )?${CLOCK}(?: ?(?:[AaPp]\\.? ?[Mm]\\.?|Uhr|[^ -~\\n]{1,8}))?`;
const BRACKETED = `\\[(?<when>[^\\]\\n]{0,32}?${CLOCK}[^\\]\\n]{0,30})\\]`;
/** The time alone, before a further message from the same sender. */
const AGAIN = `(?<again>${CLOCK}|\\[${CLOCK}(?: [AP]M)?\\])\\n`;
const DISCORD_BADGE = "\\s{0,2}(?:APP|BOT|OP|\\[[^\\s\\]]{1,4}\\],?|Role icon,[^—\\n]{1,100})";
const SLACK_STATUS = "(?::[\\w+-]{1,40}:|\\p{ExtPict}\\ufe0f?|APP)";

/** In the order that wins a tie. */
const FORMATS: readonly Format[] = [
  // 14/03/2026, 08:12 - Nadia: text
  { name: "a WhatsApp chat from Android", stamp: `(?<when>${DATED}) [-–] (?:${SAYS})?` },
  // [14/03/2026, 08:12:40] Nadia: text
  { name: "a WhatsApp chat from an iPhone, or the like", stamp: `${BRACKETED} ?(?:${SAYS})?` },
  // 2026-03-14 08:12 <nadia> text
  { name: "a chat's log", stamp: `(?<when>${DATE},? ${CLOCK}(?: ?[AaPp][Mm])?):? (?!-)${SAYS}` },
  {
    // [3/14/2026 8:12 AM] nadia
    name: "a Discord chat from DiscordChatExporter",
    stamp: `${BRACKETED} ${SENDER}(?: \\(pinned\\))?\\n`,
    aside: /^(?:\{(?:Attachments|Components|Embed|Forwarded.*|Reactions|Stickers)\}|={60,})$[^]*/m,
  },
  {
    // Nadia — Yesterday at 8:12 AM. Above a reply's stamp is a line of what it answers.
    name: "a chat copied from Discord",
    stamp: `${SENDER}(?:${DISCORD_BADGE}){0,4}\\s{0,3}—\\s{0,2}(?<when>${DATED}|${RECENT})\\n|${AGAIN}`,
    aside: /^Forwarded$[^]*|^@.{1,40}\n.{0,60}[\dX]\/\d.{0,400}\n(?![^])/m,
  },
  {
    // Nadia, [14.03.2026 08:12]
    name: "a chat copied from Telegram",
    stamp: `${SENDER}, ${BRACKETED}:?\\n`,
    aside: /^\[Forwarded from [^]*/m,
  },
  {
    // Nadia  8:12 AM, where the time may have a line of its own
    name: "a chat copied from Slack",
    stamp: `${SENDER}(?:\\n? ?${SLACK_STATUS} {1,3}|\\n {1,4}| {2,4}|(?<!,) (?=\\[))\\[?(?<when>${DATED}|${RECENT}|\\d+ \\w+ ago)\\]?\\n|${AGAIN}`,
    aside: /^(?:New|Today|Yesterday|\w+day, \w+ \d.*|\d+ repl(?:y|ies).*|Last reply .*)$/gm,
  },
  {
    // Nadia 8:12 AM, which could as well be talk, and so needs a name that looks like one
    name: "a chat copied from Slack",
    stamp: `(?<sender>\\p{L}[\\p{L}\\d._-]{0,30}(?: \\p{Lu}[\\p{L}.'-]{0,30}){0,3}?)\\s(?<when>(?:${DATE},? |(?:Today|Yesterday) at )?${CLOCK} [AP]M)\\n|${AGAIN}`,
  },
  {
    // Mar 14, 2026  8:12:42 AM (Read by you after 2 minutes), and then a line with the name
    name: "an iMessage chat from imessage-exporter",
    stamp: ` {0,16}(?<when>${DATE},? {1,2}${CLOCK} [AP]M)(?: \\(Read by .{1,100}\\))?\\n {0,16}${SENDER}\\n`,
    aside:
      /^ *(?:Tapbacks:|Reactions:|Sent with .+|This message responded to .+|.{20,30}M .* (?:renamed|added|left|removed) .+)$[^]*/m,
  },
  {
    // From: Nadia (+15550100), and then more fields down to a blank line
    name: "a Signal chat from sigtop",
    stamp: `From: ${SENDER}(?: \\(.{1,40}\\))?\\nType: .*\\nSent: (?<when>.*)\\n(?:\\w+: .*\\n){0,50}`,
  },
  // Your group is on a 4 day streak! These were pasted without their stamps.
  {
    name: "summaries from Discord's Wordle app",
    stamp: "(?<when>)(?=.{0,9}Your group is on )",
    from: "Wordle",
  },
];

/** What exporters write above the first message. */
const PREAMBLE = /^\s*(?:={4}|Conversation: )/;
/** A year, or a day and a month beside the time. */
const HAS_DAY = /\d{4}|\d[./-]\d.*:|:.*\d[./-]\d/;
/** A chat is likelier to open in its own format than in one that was pasted into it. */
const OPENING_WEIGHT = 4;

const endOf = (stamp: RegExpExecArray): number => stamp.index + stamp[0].length;

/** Stamps that open with the time are punctuated alike in one file, so any other was pasted in. */
const shapeOf = ({ groups }: RegExpExecArray): string =>
  [/^\d/.test(groups!.when), !dateIn(groups!.when), groups!.when.replace(/[^/:,-]/g, "")].join();

/** Apps leave the date off only their latest messages, so "Dinner — 7:30" among older ones is talk. */
function stampsIn(text: string, { stamp }: Format): RegExpExecArray[] {
  const all = [...text.matchAll(new RegExp(`^(?:${stamp})`, "gmu"))];
  const dated = stamp.includes(AGAIN) ? all.filter(({ groups }) => dateIn(groups!.when ?? "")) : [];
  const known = new Set([undefined, ...dated.map(({ groups }) => groups!.sender)]);
  const last = dated.length * 2 >= all.length ? dated.at(-1)?.index : -1;
  return all.filter(({ groups, index }) => known.has(groups!.sender) || index > last!);
}

/** The chat in a text, if it has one. `isTyped` says that most of its lines are typed games. */
export function textChat(lines: readonly string[], isTyped: boolean): Chat | null {
  const text = `${lines.map((line) => line.trimEnd()).join("\n")}\n`;
  const ways = FORMATS.flatMap((format) => {
    const all = stampsIn(text, format);
    return groups(all, (one) => format.stamp.includes(AGAIN) || shapeOf(one)).map(([, stamps]) => {
      const texts = stamps.map((one, i) => text.slice(endOf(one), stamps[i + 1]?.index));
      const size = stamps.filter(
        ({ groups }, i) => (groups!.sender ?? format.from) && texts[i].trim(),
      ).length;
      const above = text.slice(0, stamps[0].index);
      // A channel's name and a date may stand above a paste.
      const opens = PREAMBLE.test(above) || above.trim().split("\n", 3).length < 3;
      return { ...format, stamps, texts, size, above, opens };
    });
  });
  const best = greatest(ways, ({ opens, size }) => size * (opens ? OPENING_WEIGHT : 1));
  const isStray = best?.size === 1 && !best.from && !dateIn(best.stamps[0][0]);
  if (!best?.size || (!best.opens && (isTyped || isStray))) return null;
  const { name, aside, stamps, texts, above } = best;
  const messages: ChatMessage[] = [];
  for (const [i, stamp] of stamps.entries()) {
    const { sender = best.from ?? null, when = "", again } = stamp.groups!;
    const date = dateIn(when) ?? (HAS_DAY.test(when) ? when : null);
    const last = messages.at(-1);
    const line = (last?.line ?? 1) + ((texts[i - 1] ?? above) + stamp[0]).split("\n").length - 1;
    const said = aside ? texts[i].replace(aside, quoted) : texts[i];
    messages.push({ sender, date, ...(again && last), text: said, line });
  }
  return { format: name, messages, above: PREAMBLE.test(above) ? [] : above.split("\n") };
}

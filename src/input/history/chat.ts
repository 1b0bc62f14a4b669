// Finds the messages of a chat, as WhatsApp, Discord, Slack, Telegram and IRC export or copy them.
import type { Lexicon } from "../../game/lexicon.ts";
import { type Labels, NO_LABELS } from "../../game/played-game.ts";
import { SQUARE } from "../colours.ts";
import { DATE, DAY, isDate, MONTH, TIME, WEEKDAY } from "./dates.ts";
import { asPlayer } from "./labels.ts";
import { asGuess, isTitled, tokensOf } from "./words.ts";

/** A line of a history, without any time stamp and sender. */
export interface Line extends Labels {
  readonly text: string;
  readonly line: number;
  /** The same for all the lines of one message. Null outside a chat. */
  readonly message: number | null;
  /** Whether it stands right after the sender's name. */
  readonly isOpening: boolean;
}

interface Stamp extends Labels {
  /** Null where the message starts on the next line. */
  readonly text: string | null;
}

const HAS_TIME = /\d[:.]\d\d/;
const BEFORE_NAME = new RegExp(
  `^(?:\\[(?<bracketed>[^\\]]{0,30}\\d[:.]\\d\\d[^\\]]{0,30})\\] ?|(?<plain>${DATE})\\.?,? \\p{L}{0,12} ?${TIME}(?: [^-–:]{1,12}(?= [-–] ))?(?<dash> [-–])? )(?<rest>.*)`,
  "iu",
);
const ON_DAY = `(?:today|yesterday|${WEEKDAY}|${MONTH} ${DAY}) at `;
/** After Discord's dash, "Yesterday at" may be in any language. */
const AFTER_NAME = new RegExp(
  `^(?<name>[^:\\t]{1,40}?)(?: ?— ?(?:[\\p{L}'’ ]{1,20} )??|,? \\[|  +| (?=.*[ap]m$))(?:${ON_DAY}|(?<date>${DATE}),? (?:\\p{L}{1,2} )?)?${TIME}(?: Uhr)?\\]?$`,
  "iu",
);
/** Slack's, perhaps after the sender's status. */
const TIME_ALONE = new RegExp(
  `^(?:(?::[\\w+-]+:|\\p{Extended_Pictographic}\\ufe0f?) )? *\\[?(?:(?:${ON_DAY})?${TIME}|(?<= )\\d+ \\w+ ago)\\]?$`,
  "iu",
);
/** What Discord puts between a name and its dash. */
const BADGES = /(?:^|\s)(?:APP|BOT|OP|\[[^\s:\]]{1,4}\],?)\s*(?=—|$)|Role icon,[^—]*/g;
const SENDER = /^(?:<([^<>]{1,40})>|([^:\t]{1,60}):)(?: (.*))?$/;
const GRID_ROW = new RegExp(`^\\W*${SQUARE}`, "u");
const SHARED = new RegExp(`${SQUARE}|[\\dx]/\\d`, "iu");

/** Whether text that stands where a name could is part of a game. */
function isPlay(text: string, lexicon: Lexicon): boolean {
  const isGuess = (token: string): boolean => !!asGuess(token, lexicon) && !isTitled(token);
  return SHARED.test(text) || tokensOf(text).filter(isGuess).length > 1;
}

export function readStamp(text: string, lexicon: Lexicon): Stamp | null {
  if (!HAS_TIME.test(text)) return null;
  const before = BEFORE_NAME.exec(text)?.groups;
  if (!before) {
    const { name, date = null } = AFTER_NAME.exec(text.replace(BADGES, "").trim())?.groups ?? {};
    const isName =
      name !== undefined && !/^\p{Ll}+ \p{Ll}+ |^[\d\s]/u.test(name) && !isPlay(name, lexicon);
    return isName ? { ...NO_LABELS, player: asPlayer(name), date, text: null } : null;
  }
  const { bracketed, plain, dash, rest } = before;
  const date =
    plain ?? (/\d[./-]\d.*:|:.*\d[./-]\d/.test(bracketed) || isDate(bracketed) ? bracketed : null);
  const [, angled, name = angled, said = ""] = SENDER.exec(rest) ?? [];
  if (name !== undefined && !isPlay(name.replace(/\S+ \S+$/, ""), lexicon) && !SHARED.test(name)) {
    return { player: asPlayer(name), date, puzzle: null, text: said };
  }
  if (isPlay(rest, lexicon) || !(bracketed ?? dash)) return null;
  // Discord's exports have a name alone. WhatsApp's notices have none.
  const player = bracketed ? asPlayer(rest.replace(/ \(pinned\)$/, "")) : null;
  return { ...NO_LABELS, player, date, text: bracketed ? null : "" };
}

/** The place of the name that a line's time belongs to, where a paste parts the two. */
function nameAbove(texts: readonly string[], i: number): number | null {
  const bare = (at: number): string => (texts[at] ?? "").replace(BADGES, "").trim();
  // Slack puts the time under the name. Discord may give its badges and its dash a line each.
  if (bare(i - 1) !== "—" && !bare(i).startsWith("—"))
    return TIME_ALONE.test(texts[i]) && /^[^\d[]|m$/i.test(texts[i]) ? i - 1 : null;
  return [i - 1, i - 2, i - 3, i - 4].find((at) => !/^—?$/.test(bare(at))) ?? null;
}

function stampsOf(texts: readonly string[], lexicon: Lexicon): Map<number, Stamp> {
  const stamps = new Map<number, Stamp>();
  let last: Stamp | undefined;
  for (const [i, text] of texts.entries()) {
    if (!HAS_TIME.test(text) && !text.endsWith(" ago")) continue;
    const isTime = TIME_ALONE.test(text);
    const at = nameAbove(texts, i);
    const when = isTime ? "0:00" : text.slice(text.indexOf("—") + 1).trim();
    const named =
      at !== null && !stamps.has(at) && readStamp(`${texts[at] ?? ""} — ${when}`, lexicon);
    if (named) stamps.set(at, named);
    // Slack leaves the name out of a sender's next message.
    const stamp = named || (isTime ? last && { ...last, text: null } : readStamp(text, lexicon));
    if (stamp) stamps.set(i, (last = stamp));
  }
  return stamps;
}

/** Where a message's lines end. `next` is the place of the next stamp, if there is one. */
function messageEnd(texts: readonly string[], start: number, stamp: Stamp, next?: number): number {
  // An export leaves nothing between its messages, but for the blank lines under a name's own line.
  if (next !== undefined && (stamp.text === null || texts[next - 1].trim() !== "")) return next;
  // In a paste, other games may follow, so a blank line ends it unless a grid comes next.
  let end = start + 1;
  for (let i = end; i < (next ?? texts.length); i++) {
    if (texts[i].trim() === "") continue;
    if (i > end && !GRID_ROW.test(texts[i])) break;
    if (i > end && !/[\dx]\/\d/i.test(texts[end - 1])) break;
    end = i + 1;
  }
  return end;
}

/** The lines of a text, each with the sender and the date of any message that it is in. */
export function chatLines(texts: readonly string[], lexicon: Lexicon): Line[] {
  const unsent = { message: null, isOpening: false, ...NO_LABELS };
  const lines = texts.map((text, i): Line => ({ text, line: i + 1, ...unsent }));
  const stamps = [...stampsOf(texts, lexicon)];
  for (const [n, [start, stamp]] of stamps.entries()) {
    const end = messageEnd(texts, start, stamp, stamps[n + 1]?.[0]);
    for (let i = start; i < end; i++) {
      const text = i === start ? (stamp.text ?? "") : texts[i];
      const isOpening = i === start + Number(stamp.text === null);
      lines[i] = { ...lines[i], ...stamp, text, message: start, isOpening };
    }
  }
  return lines;
}

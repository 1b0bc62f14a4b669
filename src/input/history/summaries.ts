// Reads what Discord's Wordle app posts each day, about the day before:
//
//   Your group is on a 4 day streak! Here are yesterday's results:
//   👑 3/6: @Nadia @Oscar Ode
import { group } from "d3-array";
import type { Notes } from "../notes.ts";
import type { ChatMessage } from "../chat/chat.ts";
import { dayBefore, withDates } from "../dates.ts";
import { asPlayer, nameKey } from "./labels.ts";
import { readScore } from "./outcome.ts";
import { type Found, type GameRecord, isShare, NO_GAME } from "./record.ts";

/** A score, or the words of a day that all lost, and then players, who may have a line each. */
const RESULT = /(?:([\dX]\/\d)\*{0,2}:|Nobody got yesterday[^@<]{0,99})\s{0,3}<?@(.*(?:\n ?@.*)*)/g;
const TWICE = "Counted a game once where its player shared it and the summary on LINES has it too.";

export const isSummary = ({ sender, text }: ChatMessage): boolean =>
  /^wordle\b/i.test(sender ?? "") && text.search(RESULT) >= 0;

/** Older exports put a number after a name, which a mention leaves out. */
const keyOf = (name: string | null): string => nameKey(name?.replace(/#\d{4}$/, "") ?? "");

/** The games in a chat's summaries, but for those that their players shared. */
export function readSummaries(chat: ChatMessage[], found: Found[], notes: Notes): GameRecord[] {
  const wordles = found
    .filter(isShare)
    .filter(({ share }) => /wordle$/i.test(share.name ?? "wordle"));
  const shared = group(wordles, ({ player }) => keyOf(player));
  const summaries = withDates(chat.filter(isSummary), chat, notes);
  return summaries.flatMap(({ text, date: posted, line }, i) =>
    [...text.matchAll(RESULT)].flatMap(([, written = "X/6", mentions]) => {
      const [date, score] = [posted && dayBefore(posted), readScore(written)];
      // A copied chat has no dates on its latest messages, so their order has to tell.
      const isSame = (own: GameRecord): boolean =>
        date && own.date
          ? own.date === date
          : own.line > (summaries[i - 1]?.line ?? 0) &&
            own.line < line &&
            own.score?.guesses === score?.guesses;
      return mentions
        .replace(/(?<=\d)>|🌞$/gu, "")
        .split(/,?\s<?@!?/)
        .flatMap((mention) => {
          const own = shared.get(keyOf(mention)) ?? [];
          const player = own[0]?.player ?? asPlayer(mention);
          const game = { ...NO_GAME, player, date, line, score, share: { name: "Wordle" } };
          if (own.some(isSame)) notes.at(line, TWICE);
          return own.some(isSame) ? [] : game;
        });
    }),
  );
}

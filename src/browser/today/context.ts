import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PastAnswers } from "../daily/past.ts";
import type { KeptGames } from "../kept-games.ts";
import type { Board } from "./board.ts";
import type { Reviews } from "./reviews.ts";

/** What the screens of today.html share. */
export interface Today {
  readonly board: Board;
  readonly games: KeptGames;
  readonly past: PastAnswers;
  readonly reviews: Reviews;
}

export const TodayContext = createContext<Today>(null!);

export function useToday(): Today {
  return useContext(TodayContext);
}

export const addressOf = (id: string): string => `#game=${encodeURIComponent(id)}`;

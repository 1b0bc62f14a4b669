import { Advice } from "./advice.tsx";
import { Buckets } from "./buckets.tsx";
import { Colouring } from "./colouring.tsx";
import { HardMode } from "./hard-mode.tsx";
import { Letters } from "./letters.tsx";
import { Method } from "./method.tsx";
import { Openers } from "./openers.tsx";
import { PerfectPlay } from "./perfect.tsx";
import type { Section } from "./section.ts";
import { Strategies } from "./strategies.tsx";
import { YourGames } from "./your-games.tsx";

export const SECTIONS: readonly Section[] = [
  { id: "colouring", question: "How is a guess coloured?", Body: Colouring },
  { id: "letters", question: "Which letters are common, and where?", Body: Letters },
  { id: "openers", question: "Which opener tells you the most?", Body: Openers },
  { id: "buckets", question: "Where does a guess leave you?", Body: Buckets },
  { id: "strategies", question: "Hope or split?", Body: Strategies },
  { id: "hard-mode", question: "What does hard mode cost?", Body: HardMode },
  { id: "perfect", question: "How far is that from perfect?", Body: PerfectPlay },
  { id: "advice", question: "Does the usual advice hold?", Body: Advice },
  { id: "your-games", question: "How well do I play?", Body: YourGames },
  { id: "method", question: "Method, lists and downloads", Body: Method },
];

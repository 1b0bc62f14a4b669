import type { OwnSection, View } from "../report.ts";
import { adviceSection } from "./advice/index.tsx";
import { bitsSection } from "./bits/index.tsx";
import { boardsSection } from "./boards.tsx";
import { bucketsSection } from "./buckets.tsx";
import { colouringSection } from "./colouring.tsx";
import { difficultySection } from "./difficulty.tsx";
import { hardModeSection } from "./hard-mode.tsx";
import { lettersSection } from "./letters.tsx";
import { memorisingSection } from "./memorising/index.tsx";
import { methodSection } from "./method.tsx";
import { openersSection } from "./openers/index.tsx";
import { perfectSection } from "./perfect/index.tsx";
import { strategiesSection } from "./strategies/index.tsx";
import { yourGamesSection } from "./your-games.tsx";

/** The report's sections in order, with the user's own in their place. */
export function sectionsWith(
  own: readonly OwnSection[],
  boards: number = 1,
): (View | OwnSection)[] {
  return [
    colouringSection,
    bucketsSection,
    bitsSection,
    openersSection,
    lettersSection,
    strategiesSection,
    hardModeSection,
    perfectSection,
    memorisingSection,
    adviceSection,
    difficultySection,
    ...(boards > 1 ? [boardsSection] : []),
    yourGamesSection,
    ...own,
    methodSection,
  ];
}

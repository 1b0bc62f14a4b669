import type { ReportSection } from "../report.ts";
import { adviceSection } from "./advice/index.tsx";
import { bucketsSection } from "./buckets.tsx";
import { colouringSection } from "./colouring.tsx";
import { hardModeSection } from "./hard-mode/index.tsx";
import { lettersSection } from "./letters.tsx";
import { memorisingSection } from "./memorising/index.tsx";
import { methodSection } from "./method.tsx";
import { openersSection } from "./openers.tsx";
import { perfectSection } from "./perfect/index.tsx";
import { strategiesSection } from "./strategies/index.tsx";
import { yourGamesSection } from "./your-games.tsx";

/** The report's sections in order, with the user's own in their place. */
export function sectionsWith(own: readonly ReportSection[]): ReportSection[] {
  return [
    colouringSection,
    lettersSection,
    openersSection,
    bucketsSection,
    strategiesSection,
    hardModeSection,
    perfectSection,
    memorisingSection,
    adviceSection,
    yourGamesSection,
    ...own,
    methodSection,
  ];
}

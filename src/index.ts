// The package's exports. Each is a promise to users, so there are few.
export { Game } from "./game/game.ts";
export { InputError } from "./game/input-error.ts";
export { Lexicon } from "./game/lexicon.ts";
export {
  bucketsOf,
  checkTree,
  compareOpeners,
  rankAnswers,
  rankGuesses,
  rankOpeners,
  rankOpenings,
  review,
  simulate,
  solve,
} from "./api/analysis.ts";
export { writeReport } from "./api/report.ts";
export { candidatesAfter, patternOf, readWordList, whyIllegal } from "./api/rules.ts";
export { readScreenshot } from "./api/screenshot.ts";
export { builtInLexicon, builtInList, builtInWeights } from "./node/built-in.ts";

export type { BucketRow } from "./study/buckets.ts";
export type { OpenerRow } from "./study/openers.ts";
export type { Solution } from "./api/types.ts";
export type { GameOptions, GuessResult } from "./game/game.ts";
export type { WordLists } from "./game/lexicon.ts";
export type { Mode } from "./game/mode.ts";
export type { Clue, Pattern } from "./game/pattern.ts";
export type { Simulation } from "./app/simulate.ts";
export type { SimulationOptions } from "./api/analysis.ts";
export type { Notebook, Section } from "./api/notebook/types.ts";
export type { Heuristic } from "./strategy/heuristics.ts";
export type { Situation, Strategy } from "./strategy/strategy.ts";

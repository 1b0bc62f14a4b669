// The package's exports. Each is a promise to users, so there are few.
export type { OpenerRow } from "./analysis/openers.ts";
export { builtInList } from "./cli/built-in.ts";
export { candidatesAfter } from "./game/candidates.ts";
export { Game, type GameOptions, type GuessResult } from "./game/game.ts";
export { InputError } from "./game/input-error.ts";
export { Lexicon, type WordLists } from "./game/lexicon.ts";
export { type Mode, whyIllegal } from "./game/mode.ts";
export type { Clue, Pattern } from "./game/pattern.ts";
export { patternOf, rankOpeners, simulate } from "./library.ts";
export type { Simulation, SimulationOptions } from "./library.ts";
export type { Heuristic } from "./strategy/heuristics.ts";

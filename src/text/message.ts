// What we tell users about their input. A remedy that needs an option names it as data, because
// only the front end knows whether that is a flag, a field of an object, or out of the user's reach.

export type OptionName =
  | "among"
  | "answer"
  | "answers"
  | "boards"
  | "by"
  | "clues"
  | "column"
  | "encoding"
  | "exact"
  | "exclude"
  | "familiar"
  | "fold"
  | "from"
  | "game"
  | "games"
  | "guesses"
  | "host"
  | "length"
  | "maxGuesses"
  | "memo"
  | "mode"
  | "name"
  | "notebook"
  | "onProgress"
  | "open"
  | "opener"
  | "opening"
  | "out"
  | "player"
  | "repeats"
  | "sections"
  | "seed"
  | "signal"
  | "size"
  | "strategies"
  | "threads"
  | "timeLimit"
  | "tiles"
  | "title"
  | "to"
  | "top"
  | "tree"
  | "weights"
  | "words";

/** An option, perhaps with a value to give it. */
export interface Setting {
  readonly option: OptionName;
  readonly value?: string;
}

/** A sentence with settings in it. */
export type Remedy = readonly (string | Setting)[];

export interface Problem {
  /** What went wrong, and any remedy that needs no option. */
  readonly problem: string;
  readonly remedy?: Remedy;
}

/** Plain data, so that it can be posted between threads. */
export type Message = string | Problem;

/** How one front end words a remedy. */
export type Wording = (remedy: Remedy) => string;

export function option(option: OptionName, value?: string): Setting {
  return { option, value };
}

/** As in: remedy`Choose one with ${option("length")}.` */
export function remedy(text: TemplateStringsArray, ...parts: (string | Setting)[]): Remedy {
  return text.flatMap((piece, i) => (i < parts.length ? [piece, parts[i]] : piece));
}

export function firstSetting(remedy: Remedy = []): Setting | undefined {
  return remedy.find((part) => typeof part !== "string");
}

/** A wording that keeps the sentence, and names each setting in its own way. */
export function naming(name: (setting: Setting) => string): Wording {
  return (remedy) => remedy.map((part) => (typeof part === "string" ? part : name(part))).join("");
}

/** The wording for programs, and so of an error's own `message`. */
export const AS_OPTIONS: Wording = naming(({ option, value }) => {
  if (option === "answers" || option === "guesses") {
    return value === undefined ? `the lexicon's ${option}` : `builtInList("${value}")`;
  }
  if (option === "repeats") return `the lexicon's ${option}`;
  return value === undefined ? `the ${option} option` : `{ ${option}: ${JSON.stringify(value)} }`;
});

export function problemOf(message: Message): Problem {
  return typeof message === "string" ? { problem: message } : message;
}

export function prefixed(prefix: string, message: Message): Problem {
  const { problem, remedy } = problemOf(message);
  return { problem: prefix + problem, remedy };
}

export function say(message: Message, wording: Wording): string {
  const { problem, remedy } = problemOf(message);
  return [problem, remedy && wording(remedy)].filter(Boolean).join(" ");
}

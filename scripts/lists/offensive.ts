// Words that we leave out. The short lists here are model-labelled corrections to the sources.
import { cuss } from "cuss";
import { NAUGHTY } from "./sources.ts";

const words = (text: string): string[] => text.split(/\s+/);

/** The two sources flag these, but their usual sense is harmless. */
const INNOCENT = words("booty grope idiot loser pansy skeet slave sooty vomit");

/** As those, but they are harmless only as guesses: `common` has never had them. */
const HARMLESS_GUESSES = words("booby chugs cocky sexed yanks");

/** Flagged, but ordinary enough for the dictionary. No list of answers has them. */
export const ORDINARY_GUESSES = words("busty fecal kinky nudes prick semen spunk sucks");

/** Sexual terms, and words with a use as a slur, that the two sources miss or rate as doubtful. */
const ALSO_OFFENSIVE = words("bimbo fanny gimpy labia lynch pygmy queer welsh wench");

/** Slurs that `cuss` misses or rates as doubtful: other spellings and plurals, for the most part. */
const ALSO_SLURS = words(`bints cholo crips dikey dinge dykes faggy gimps gimpy gippy gipsy goyim
  homos jewie kraut leses lezes lezza lezzy mammy micks minge moffy mongo mongs munts myall nance
  nancy niger ofays pocho ponce poncy poofs poons poove poovy poufs poufy skimo spiks taigs whity
  zambo`);

const PROFANE = Object.keys(cuss).filter((word) => cuss[word] === 2 && !INNOCENT.includes(word));

/** No answer of `common` or `everyday` is one of these, and few are added to the dictionary. */
export const OFFENSIVE: ReadonlySet<string> = new Set(
  [...NAUGHTY, ...PROFANE, ...ALSO_OFFENSIVE].filter((word) => !INNOCENT.includes(word)),
);

/** No list has these. */
export const SLURS: ReadonlySet<string> = new Set(
  [...PROFANE, ...ALSO_SLURS].filter((word) => !HARMLESS_GUESSES.includes(word)),
);

/** Whether it is offensive, or is a plural or an -ED form of a word that is. */
export function isCoarse(word: string): boolean {
  const stems = [/s$/, /es$/, /d$/, /ed$/].map((ending) => word.replace(ending, ""));
  return stems.some((stem) => OFFENSIVE.has(stem));
}

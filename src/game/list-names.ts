// The names of the lists that come with the package.

export const ENGLISH_LISTS = ["everyday", "common", "daily", "all"] as const;
export const LANGUAGES = ["spanish", "french", "portuguese", "dutch"] as const;
export const NUMBER_GAMES = ["nerdle", "mini-nerdle", "primel"] as const;

export const LIST_NAMES = [...ENGLISH_LISTS, ...LANGUAGES, ...NUMBER_GAMES] as const;

export type EnglishList = (typeof ENGLISH_LISTS)[number];
export type Language = (typeof LANGUAGES)[number];
export type NumberGame = (typeof NUMBER_GAMES)[number];
export type ListName = (typeof LIST_NAMES)[number];

/** As the real games have it: no accent counts, but the Spanish Ñ is a letter. */
export const FOLDS: Readonly<Record<Language, string>> = {
  spanish: "accents,ñ=ñ",
  french: "accents",
  portuguese: "accents",
  dutch: "accents",
};

export function isAmong<Name>(names: readonly Name[], name: unknown): name is Name {
  return names.includes(name as Name);
}

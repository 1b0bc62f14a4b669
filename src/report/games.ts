// What a report says of the built-in lists that are not in English.

interface About {
  /** To follow "This is". */
  readonly what: string;
  /** Where the answers come from. */
  readonly answers: string;
  readonly guesses?: string;
}

const SUBTITLES = "OpenSubtitles, by way of OPUS";

function language(name: string, game: string, sources: string, weighing: string): About {
  return {
    what: `Wordle in ${name}, on our estimate of the answers of a game such as ${game}`,
    answers: `It is an estimate, and no copy of any game's answers. Its words are from ${sources}, weighted by ${weighing}.`,
    guesses: `Its words are from ${sources}, without slurs.`,
  };
}

const BY_RANK = `their form and their rank in ${SUBTITLES}`;
const LETTERPRESS = "Letterpress's list, as packaged by Zeke Sikelianos";

const equations = (game: string, tiles: string): About => ({
  what: `${game}, where the answer is an equation of ${tiles} symbols, such as ${tiles === "six" ? "4*7=28" : "12+35=47"}`,
  answers:
    "They are made from the game's rules: positive whole numbers and at least one operator on the left, and a whole number from 0 up on the right. The game accepts some more as guesses.",
});

export const GAMES: Readonly<Record<string, About>> = {
  spanish: language(
    "Spanish",
    "La palabra del día",
    `${LETTERPRESS}, and LibreOffice's dictionary, by Santiago Bosio and others`,
    BY_RANK,
  ),
  french: language(
    "French",
    "Le Mot",
    `${LETTERPRESS}, and Grammalecte's dictionary, by Olivier R. and others`,
    BY_RANK,
  ),
  portuguese: language(
    "Portuguese",
    "Termo",
    "the VERO dictionary, by Raimundo Moura and others",
    BY_RANK,
  ),
  dutch: language(
    "Dutch",
    "Woordle",
    "OpenTaal's dictionary",
    `the forms and compounds that it has for them, and their rank in other languages in ${SUBTITLES}`,
  ),
  nerdle: equations("Nerdle", "eight"),
  "mini-nerdle": equations("Mini Nerdle", "six"),
  primel: {
    what: "Primel, where the answer is a prime of five digits",
    answers: "They are all the primes from 10,000 to 99,999.",
  },
};

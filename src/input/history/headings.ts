// What the heading of a column, or the name of a JSON field, says that it holds.

/** The likelier heading of a role comes first. Each is matched whole, without spaces or signs. */
const HEADINGS = {
  answer: [
    "(?:the|puzzle)?(?:correct|right|actual|daily|todays|wordle)?(?:answer|solution|target|secret|lösung|lösungswort|respuesta|solución|réponse)(?:word)?",
    "(?:the|puzzle)?(?:correct|right|actual|daily|todays|wordle|hidden|mystery|winning)?word(?:oftheday)?|wotd|wort|mot|palabra",
  ],
  // These hold the answer in some tables, and a number or a tick in others.
  maybeAnswer: ["(?:the|todays|daily)?(?:wordle|puzzle|correct|actual)(?:oftheday)?"],
  // All of a game's words, or just their number.
  guesses: [
    "(?:my|all|past|previous)?(?:guesses|guess(?:list|history)|guessedwords|wordsguessed|boardstate|attempts|tries|versuche|essais|intentos)",
    "words|path|board|moves|turns|rows",
  ],
  oneGuess: ["(?:my)?(?:guess|guessed)(?:word)?|wordguessed"],
  turn: ["(?:guess|try|attempt|turn|row)(?:n|no|nr|num|number|index)?"],
  patterns: ["patterns?|evaluations|colou?rs|grid|results?|feedback|clues|tiles|squares|emojis?"],
  score: [
    "(?:n|no|num|number|total)(?:of)?(?:guesses|tries|attempts|turns)|(?:guess|try|attempt|turn)(?:es|s)?(?:count|used|taken|needed|no|num|number)?|(?:solved|won)in|howmany(?:guesses|tries|attempts).*",
    "(?:my|wordle)?(?:score|result)|outcome|(?:game)?status|state|ergebnis|résultat|resultado|wl|w[io]nlos[ste]",
  ],
  won: ["(?:is|did|has)?(?:solved?|won|win|success|correct|gotit|gelöst|gewonnen)"],
  lost: ["(?:is)?(?:lost|loss|failed|fail|dnf)"],
  mode: ["(?:is)?(?:hard|hardmode|(?:game)?mode|difficulty)"],
  player: [
    "(?:player|(?:whatis|whats)?your)name|player|who|person|friend|from|sender(?:name)?|spieler|joueur|jugador",
    "(?:author|user|userprofile)?(?:realname|nickname|globalname)",
    "(?:author|user|userprofile)?(?:displayname|name|username)|tweetusername|nom|nombre",
    "author|user",
    "(?:player|user|author)id",
  ],
  date: [
    "(?:print|game|puzzle|play|tweet)?date(?:played|time)?|datum|fecha",
    "(?:day|when|time(?:stamp)?|ts|(?:last)?(?:played|completed|created)(?:at|on|ts)?)(?:ms|utc)?",
  ],
  puzzle: [
    "(?:the|todays|daily)?(?:wordle|puzzle|day)(?:no|nr|num|number|offset|index)?|dayssincelaunch|wordleid",
    "(?:game|puzzle)(?:id|no|nr|num|number)?|no|nr|num|number",
  ],
  message: ["text|contents?|message|msg|body|(?:share|tweet)(?:text)?"],
} as const;

export const HEADINGS_ADVICE =
  'Give each game a row, and head the columns "Date", "Player", "Score" and "Answer", or "Guess 1", "Guess 2" and so on.';

/** The label of a column or a row that sums up the games. "Max" is left out, as it is a name. */
export const SUMMARY =
  /(?<!\p{L})(?:totals?|sum|count|average|avg|mean|median|best|worst|diff(?:erence)?|wins|losses|streak|rank|week|month|points)(?!\p{L})/iu;

export type Role = keyof typeof HEADINGS;

export const ROLES = Object.keys(HEADINGS) as Role[];

const TESTS = ROLES.map((role) => HEADINGS[role].map((source) => new RegExp(`^(?:${source})$`)));

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const OPENER = /^(?:opener|opening|start(?:er|ing))(?:word)?$/;
export const GUESS_STEM = /^(?:guess|try|attempt|word|turn|row|g|)$/;
export const PATTERN_STEM = /^(?:pattern|colou?rs?|result|clue|feedback|tiles|p)$/;

/** "Wordle #" is "wordleno", and "Tries (1-6)" is "tries". */
export function keyOf(heading: string): string {
  const bare = heading
    .slice(0, 100)
    .toLowerCase()
    .replace(/(?<=\p{L} )\(.*\)$/u, "");
  return bare.replace(/#$|^#(?= of )/, "no").replace(/[^\p{L}\d]/gu, "");
}

/** A heading's roles, each with its rank among the headings of that role. */
export function rolesOf(heading: string): Map<Role, number> {
  const key = keyOf(heading);
  const ranks = TESTS.map((tests) => tests.findIndex((test) => test.test(key)));
  return new Map(ranks.flatMap((rank, i) => (rank < 0 ? [] : [[ROLES[i], rank]])));
}

export const isKnownHeading = (heading: string): boolean => rolesOf(heading).size > 0;

/** Whether it is a heading that no word list has, such as "Guess 2" or "Player". */
export function isGameHeading(heading: string): boolean {
  const roles = rolesOf(heading.replace(/\d/g, ""));
  return roles.get("guesses") === 0 || roles.has("oneGuess") || roles.get("player") === 0;
}

/** Headings such as "Guess 2", "2nd guess" and "w2_score", as columns in order for each stem. */
export function numberedColumns(headings: readonly string[]): Map<string, number[]> {
  const keys = headings.map(keyOf);
  const stems = new Map<string, number[]>();
  for (const [i, key] of keys.entries()) {
    const spelt = ORDINALS.reduce((text, word, n) => text.replace(word, String(n + 1)), key);
    const match = /^(\p{L}*)([1-9]\d?)(?:st|nd|rd|th)?(\p{L}*)$/u.exec(spelt);
    if (!match) continue;
    const stem = PATTERN_STEM.test(match[3]) ? match[3] : match[1] + match[3];
    if (!stems.has(stem)) stems.set(stem, []);
    stems.get(stem)![Number(match[2]) - 1] ??= i;
  }
  const opener = keys.findIndex((key) => OPENER.test(key));
  for (const [stem, columns] of stems) {
    if (opener >= 0 && !PATTERN_STEM.test(stem)) columns[0] ??= opener;
    // A missing guess column reads as empty, so that its games are named, not silently shortened.
    if (/^(?:guess|try|attempt)$/.test(stem) && Object.keys(columns).length > 1) {
      const withGaps = Array.from(columns, (column) => column ?? -1);
      stems.set(stem, withGaps);
    } else if (columns.length < 2 || columns.includes(undefined as never)) stems.delete(stem);
  }
  const repeated = [...keys.keys()].filter((i) => keys[i] === "guess");
  return repeated.length > 1 && !stems.has("guess") ? stems.set("guess", repeated) : stems;
}

// Plurals and -ED forms, which the game seldom or never has as answers.

type Stems = ReadonlySet<string>;

/** These end like plurals of listed words, but are not. */
const NOT_PLURALS = "corps finis kudos".split(" ");

/** These are plurals of words that SCOWL lists only at larger sizes, or not at all. */
const ALSO_PLURALS = "carbs maxes pends sades stats techs".split(" ");

/** Verbs in -S look the same, and go too. The stem must be a word, which spares FOCUS and CHAOS. */
export function isRegularPlural(word: string, stems: Stems): boolean {
  if (ALSO_PLURALS.includes(word)) return true;
  if (!/[^s]s$/.test(word) || NOT_PLURALS.includes(word)) return false;
  return [
    word.slice(0, -1),
    word.replace(/(?<=[sxzo]|[cs]h)es$/, ""),
    word.replace(/ies$/, "y"),
  ].some((stem) => stem !== word && stems.has(stem));
}

/** A verb has an -ING form too, which spares SPEED, TWEED and NAKED. */
export function isEdForm(word: string, stems: Stems): boolean {
  if (!word.endsWith("ed")) return false;
  const root = word.slice(0, -2);
  return [root, `${root}e`, root.replace(/i$/, "y")].some((stem) => stems.has(`${stem}ing`));
}

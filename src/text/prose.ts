// Numbers, lists and names as they are written: in messages, in the page and on the terminal.

/** Made when first needed, as loading a locale would slow the start of every command. */
let grouped: Intl.NumberFormat | undefined;
let joined: Intl.ListFormat | undefined;

export function whole(value: number): string {
  return (grouped ??= new Intl.NumberFormat("en-GB")).format(Math.round(value) || 0);
}

export function fixed(value: number, digits: number = 2): string {
  // Two sums for one figure may differ in their last bits, and must still round alike.
  const text = Number(Math.abs(value).toPrecision(13)).toFixed(digits);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

export function signed(value: number, digits: number = 2): string {
  const text = fixed(value, digits);
  return value > 0 && Number(text) !== 0 ? `+${text}` : text;
}

/** Two decimals, or as many more as it takes for a small amount not to read as nothing. */
export function amount(value: number): string {
  const size = Math.abs(value);
  return fixed(value, size < 1e-9 || size >= 0.0095 ? 2 : Math.ceil(-Math.log10(size)));
}

export function percent(share: number): string {
  return `${fixed(100 * share, share > 0 && share < 0.01 ? 1 : 0)}%`;
}

/** A chance, with a decimal near either end. It never rounds to impossible or to certain. */
export function chance(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  const isNearEnd = share < 0.0995 || share > 0.99;
  return `${Number((100 * share).toFixed(isNearEnd ? 1 : 0))}%`;
}

export function count(value: number, one: string, many: string = `${one}s`): string {
  return `${whole(value)} ${value === 1 ? one : many}`;
}

export function guesses(value: number): string {
  return count(value, "guess", "guesses");
}

const SPELT = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** A small number as a word. */
export function spelt(value: number): string {
  return SPELT[value] ?? whole(value);
}

/** Whether a difference in guesses a game is a tie: less than one guess in a year of daily games. */
export function isUnfelt(difference: number): boolean {
  return Math.abs(difference) < 1 / 365;
}

/** The size of a difference in guesses a game, as people feel it: "one guess in 28 games". */
export function inGames(difference: number): string {
  const size = Math.abs(difference);
  if (size >= 0.95) return `${fixed(size, 1)} guesses a game`;
  if (size >= 0.25) return `${spelt(Math.round(10 * size))} guesses in ten games`;
  const games = Math.round(Number((1 / size).toPrecision(2)));
  return `one guess in ${games === 10 ? "ten" : spelt(games)} games`;
}

/** "A, B and C", or "A, B and 7 more" where the items are only the first of a larger total. */
export function someOf(items: readonly string[], total: number): string {
  const rest = total > items.length ? [`${whole(total - items.length)} more`] : [];
  return (joined ??= new Intl.ListFormat("en-GB")).format([...items, ...rest]);
}

/** "A, B and C", cut short after `most` unless that would leave out just one. */
export function listOf(items: readonly string[], most: number = Infinity): string {
  return someOf(items.length > most + 1 ? items.slice(0, most) : items, items.length);
}

/** The singular or plural verb that agrees with a list. */
export function agree(items: readonly unknown[], one: string, many: string): string {
  return items.length === 1 ? one : many;
}

/** A field's name in CSV and JSON: `largestBucket` is `largest_bucket`. Other text is left alone. */
export function snakeCase(field: string): string {
  return /^[a-z][a-zA-Z\d]*$/.test(field)
    ? field.replace(/[A-Z]+/g, (capitals) => `_${capitals.toLowerCase()}`)
    : field;
}

/** To start a sentence or a heading. Words of a list get their capitals from a speller instead. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A word that prose has isolated, which reorders nothing around it; or else a character to escape. */
const UNPRINTABLE =
  /(\u2068[^\p{C}\s]+\u2069)|[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** What XML forbids, or a terminal acts on. Tabs and line ends are text. */
const CONTROL = /(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Replaces control and direction characters with escapes, so a terminal can't act on them. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found, isolated?: string) => isolated ?? escaped(found));
}

/** As `printable`, for a file's whole text, which keeps its lines and its direction marks. */
export function withoutControls(text: string): string {
  return text.replace(CONTROL, escaped);
}

/** A user's value as a message shows it: printable, short and in quotes. */
export function quote(text: string, most: number = 60): string {
  return `"${printable(text.length > most ? `${text.slice(0, most)}…` : text)}"`;
}

/** Any value at all, as the subject of a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "function") return "A function";
  if (typeof value !== "object" || value === null) return printable(String(value));
  const kind = [Map, Set, Promise].find((each) => value instanceof each);
  if (kind) return `A ${kind.name}`;
  return Array.isArray(value) ? "An array" : "An object";
}

/** What a user's code threw, as the end of a sentence. */
export function messageOf(thrown: unknown): string {
  const { message } = Object(thrown) as Partial<Error>;
  const text = typeof message === "string" ? message : describe(thrown);
  return `${text.replace(/\s+/g, " ").trim().replace(/\.$/, "")}.`;
}

/** A mistake in what the user gave. Its message names the value, the cause and the remedy. */
export class InputError extends Error {
  override name = "InputError";
}

/** Replaces control and direction characters with escapes, so a terminal can't act on them. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A user's value as a message shows it: printable, short and in quotes. */
export function quote(text: string, most: number = 60): string {
  return `"${printable(text.length > most ? `${text.slice(0, most)}…` : text)}"`;
}

// One tolerant scanner serves JSON, JSON Lines and the literals of most languages. JSON.parse was
// rejected: it gives no line numbers, and a 64 MB file can become gigabytes of objects.

/** A `bare` token is a name or a number. A `mark` is a bracket, a comma, or a sign that assigns. */
export type TokenType = "string" | "bare" | "mark";

export type TokenVisitor = (type: TokenType, text: string, line: number) => void;

const BARE = /[\p{L}\p{M}\d_$.+-]{1,500}/uy;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

function unescape(text: string): string {
  return text.replace(ESCAPE, (_, braced?: string, unit?: string, byte?: string, other = "") => {
    const code = braced ?? unit ?? byte;
    return code ? String.fromCodePoint(parseInt(code, 16)) : (ESCAPED[other] ?? other);
  });
}

/** Where a string's closing quote is, or -1. Only backticks and triple quotes span lines. */
function closingQuote(text: string, from: number, quote: string): number {
  const spansLines = quote === "`" || quote.length > 1;
  const first = quote.charCodeAt(0);
  for (let i = from; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === first && text.startsWith(quote, i)) return i;
    if (code === 0x5c) i++;
    else if (code === 0x0a && !spansLines) return -1;
  }
  return -1;
}

/** Visits the tokens, without comments. A string that the source splits is given as an array. */
export function scan(text: string, visit: TokenVisitor): void {
  let [at, line] = [0, 1];
  const skipTo = (end: number): void => {
    for (; at < end; at++) if (text.charCodeAt(at) === 0x0a) line++;
  };
  const endOf = (closer: string, from: number): number => {
    const found = text.indexOf(closer, from);
    return found < 0 ? text.length : found + closer.length;
  };

  while (at < text.length) {
    const character = text[at];
    const next = text[at + 1];
    if (character <= " ") skipTo(at + 1);
    else if (character === '"' || character === "'" || character === "`" || character === "“") {
      const isTriple = next === character && text[at + 2] === character;
      const quote = isTriple ? character.repeat(3) : character === "“" ? "”" : character;
      const end = closingQuote(text, at + quote.length, quote);
      if (end < 0) {
        // Rust's &'static is no string. Any other open quote loses the rest of its line.
        if (text[at - 1] === "&") at++;
        else {
          const stop = endOf("\n", at);
          visit("mark", "unclosed", line);
          skipTo(isTriple || quote === "`" ? text.length : stop);
        }
        continue;
      }
      const raw = text.slice(at + quote.length, end);
      const value = raw.includes("\\") ? unescape(raw) : raw;
      const after = end + quote.length;
      if (text[after] === "." && /^(?:\.\w+\(\))?\.split\b/.test(text.slice(after, after + 30))) {
        visit("mark", "[", line);
        for (const [word] of value.matchAll(/[^\s,;|]+/g)) visit("string", word, line);
        visit("mark", "]", line);
      } else visit("string", value, line);
      skipTo(after);
    } else if (character === "#" || (character === "/" && next === "/")) skipTo(endOf("\n", at));
    else if (character === "-" && next === "-") skipTo(endOf("\n", at));
    else if (character === "/" && next === "*") skipTo(endOf("*/", at + 2));
    else if (character === "=" && next === ">") {
      visit("mark", ":", line);
      at += 2;
    } else if (character === "<" && next === "-") {
      visit("mark", "=", line);
      at += 2;
    } else if ("[]{}(),;:=".includes(character)) {
      visit("mark", character, line);
      at++;
    } else {
      BARE.lastIndex = at;
      const bare = BARE.exec(text)?.[0];
      if (bare) visit("bare", bare, line);
      at += bare?.length ?? 1;
    }
  }
}

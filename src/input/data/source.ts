// The literals of a source file, which is never run. JavaScript's tokens serve most languages.
//
//   WORDS = ["crane", "slate"]     gives an array with the key WORDS
//   "crane slate".split(" ")       gives an array of the two words
import jsTokens from "js-tokens";
import { InputError } from "../../game/input-error.ts";
import { unclosedQuote } from "../table/delimited.ts";
import { checkSize, type Datum } from "./json.ts";

interface Bracket {
  readonly opener: string;
  readonly line: number;
  readonly contents: Datum[];
  /** The key of the value being read. A variable names only an array or a map. */
  key: { readonly text: string; readonly line: number; readonly isVariable: boolean } | null;
}

/** A name or a value. Only the next token shows whether it is a key. */
interface PendingToken {
  readonly text: string;
  readonly datum?: Omit<Datum, "key">;
}

const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
const CONSTANTS = new Map(Object.entries({ true: true, false: false, null: null, none: null }));

function unquoted(token: string): string {
  return token.slice(1, -1).replace(ESCAPE, (_, braced, unit, byte, other: string = "") => {
    const code: string | undefined = braced ?? unit ?? byte;
    return code ? String.fromCodePoint(parseInt(code, 16)) : other.replace(/[nrt]/, " ");
  });
}

/** Rewrites what other languages spell in their own way: comments, quotes, lifetimes and arrows. */
function asJavaScript(text: string): string {
  return text
    .replace(/^[ \t]*(?:#|--).*/gm, "")
    .replace(/("""|''')([^]*?)\1/g, (_, __, body: string) => `\`${body.replace(/[`$]/g, " ")}\``)
    .replace(/(?<=[[{(,:] ?|^ *)“([^“”"\n]*)”/gm, '"$1"')
    .replace(/&'(?=[a-z]+ )/g, "&")
    .replace(/(?<=\w ?)<-|:=/g, "=");
}

export function readSource(whole: string): readonly Datum[] {
  const text = asJavaScript(whole);
  const stack: Bracket[] = [{ opener: "", line: 1, contents: [], key: null }];
  let [at, line, values, inComment] = [0, 1, 0, false];
  let pending: PendingToken | undefined;

  for (const token of jsTokens(text)) {
    const { type, value } = token;
    const [bracket, start] = [stack.at(-1)!, line];
    at += value.length;
    if (value.includes("\n")) line += value.split("\n").length - 1;
    inComment = line === start && (inComment || value === "#" || value === "--");
    // Many languages end a statement with its line.
    if (line > start && !pending && bracket.contents.at(-1)?.key === bracket.key?.text)
      bracket.key = null;
    if (inComment || /^(?:White|Line)|Comment$/.test(type)) continue;

    const last = pending;
    const { key, contents } = bracket;
    const add = (datum: Omit<Datum, "key">, name = key?.text ?? null): void => {
      contents.push({ key: name, ...datum });
      checkSize(stack.length - 1, ++values, line);
    };
    pending = undefined;
    if (value === ":" || value === "=" || (value === "=>" && last?.datum)) {
      // In `words: string[] =`, the name came first.
      const name = value === "=" && key?.isVariable === false && key.line === line ? key : last;
      bracket.key = { text: name?.text ?? "", line, isVariable: value === "=" };
      continue;
    }
    // A key whose value is a name, such as NaN, is kept with no value.
    const datum = last?.datum ?? (last && key && ",}".includes(value) && { value: null, line });
    if (datum && stack.length > 1 && !key?.isVariable) add(datum);

    if (type === "StringLiteral" || type === "NoSubstitutionTemplate") {
      const isData = bracket.opener === "[" || typeof contents[0]?.value === "string";
      if (!token.closed && isData) throw unclosedQuote(start);
      const string = unquoted(value);
      if (/^(?:\s*\.\w+\(\))?\s*\.split\b/.test(text.slice(at, at + 40))) {
        const words = string.match(/[^\s,;|]+/g) ?? [];
        add({ value: words.map((word) => ({ key: null, value: word, line })), line: start });
      } else pending = { text: string, datum: { value: string, line: start } };
    } else if (type === "NumericLiteral") {
      pending = { text: value, datum: { value: last?.text === "-" ? `-${value}` : value, line } };
    } else if (type === "IdentifierName" || value === "-") {
      const constant = CONSTANTS.get(value.toLowerCase());
      const datum = constant === undefined ? undefined : { value: constant, line };
      pending = { text: value, datum };
    } else if ("[{(".includes(value)) {
      const inner: Bracket = { opener: value, line, contents: [], key: null };
      stack.push(inner);
      // Outside an array, a call or a block goes by the name before it.
      const name = key?.text ?? ("{".includes(bracket.opener) ? last?.text : null);
      add({ value: inner.contents, line }, name);
    } else if ("]})".includes(value) && stack.length > 1) stack.pop();
    else if (value === "," || value === ";") bracket.key = null;
  }

  const open = stack.findLast(({ contents }) => contents.length > 0 || stack.length === 2);
  if (open?.opener) {
    throw new InputError(
      `the "${open.opener}" on line ${open.line} is not closed, so the file may be cut short. Close it, or save the file again.`,
    );
  }
  return stack[0].contents;
}

import { checkSize, type Datum } from "./datum.ts";

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*(?:"( *:)?|$)|[\w.+-]+|[\n[\]{}]/gs;

/** The line of each value, in order, as `JSON.parse` gives none. */
function valueLines(text: string): number[] {
  const lines: number[] = [];
  let [line, depth] = [1, 0];
  for (const [token, isKey] of text.matchAll(TOKEN)) {
    if (token === "\n") line++;
    else if (token === "]" || token === "}") depth--;
    else if (!isKey) {
      if (token === "[" || token === "{") depth++;
      checkSize(depth, lines.push(line), line);
    }
  }
  return lines;
}

/** The values of JSON or JSON Lines. Null for other text, and where a repeated key would be lost. */
export function readJson(text: string): readonly Datum[] | null {
  if (!/^\s*[[{]\s*["[\]{}\d]/.test(text)) return null;
  const lines = valueLines(text);
  // With a space, a key that is a number keeps its place in the order.
  const joined = text
    .replace(/(?<=[\]}]) *\n(?=\s*[[{])/g, ",")
    .replace(/"(?<!\\")(?=\d+" *:)/g, '" ');
  let parsed: unknown[];
  try {
    parsed = JSON.parse(`[${joined}]`);
  } catch {
    return null;
  }

  let seen = 0;
  const datumOf = (value: unknown, key: string | null): Datum => {
    const line = lines[seen++];
    if (typeof value !== "object" || value === null) {
      return { key, value: typeof value === "number" ? String(value) : (value as string), line };
    }
    const contents = Array.isArray(value)
      ? value.map((item) => datumOf(item, null))
      : Object.entries(value).map(([name, item]) => datumOf(item, name.trim()));
    return { key, value: contents, line };
  };
  const data = parsed.map((value) => datumOf(value, null));
  return seen === lines.length ? data : null;
}

// Puts a report's own prose in the terms of its game.
import { AS_WRITTEN, type Reword, SPOKEN, VERBATIM } from "../text/terms.ts";

const PIECE = new RegExp(`<(${VERBATIM.join("|")})\\b[^]*?</\\1>|(<[^>]*>)|([^<]+)`, "g");
const ATTRIBUTE = new RegExp(`(?<= (?:${SPOKEN.join("|")})=")[^"]*`, "g");

/** For HTML that Preact wrote, where every < starts a tag. */
export function rewordHtml(html: string, reword: Reword): string {
  if (reword === AS_WRITTEN) return html;
  const escaped: Reword = (text) =>
    reword(text.replaceAll("&quot;", '"')).replaceAll('"', "&quot;");
  return html.replace(PIECE, (found, _, tag?: string, text?: string) =>
    tag ? tag.replace(ATTRIBUTE, escaped) : text ? escaped(text) : found,
  );
}

/** For a chart or a finding. A string with no space may be the name of a field, unless it is a title. */
export function rewordData<T>(data: T, reword: Reword): T {
  if (reword === AS_WRITTEN) return data;
  return JSON.parse(JSON.stringify(data), (key, value) =>
    typeof value === "string" && (key === "title" || value.includes(" ")) ? reword(value) : value,
  );
}

// The guesses of a game in JSON, as the text of one cell:
//
//   [{"word": "crane", "result": "YBYBB"}, "watch"]     crane=YBYBB watch
import { readPattern } from "../colours.ts";
import { childrenOf, type Datum } from "../data/json.ts";
import { keyOf } from "./headings.ts";

const TURN_WORD = /^(?:word|guess|text|letters?|char|value|tiles)$/;
const TURN_COLOURS =
  /^(?:pattern|results?|evaluations?|score|state|status|feedback|colou?rs?|clue)$/;
const STATES: Readonly<Record<string, string>> = {
  correct: "G",
  green: "G",
  present: "Y",
  yellow: "Y",
  absent: "B",
  grey: "B",
  gray: "B",
};

/** A guess that is a string, an array of tiles, or a record with its colours. */
export function turnOf(datum: Datum, inColours: boolean): { word: string; colours: string } {
  const { key, value } = datum;
  const isColours = inColours || TURN_COLOURS.test(keyOf(key ?? ""));
  if (typeof value === "string") {
    const colours = Object.hasOwn(STATES, value.toLowerCase())
      ? STATES[value.toLowerCase()]
      : readPattern(value);
    return isColours ? { word: "", colours: colours ?? "" } : { word: value.trim(), colours: "" };
  }
  const parts = childrenOf(datum)
    .filter(
      (one) =>
        one.key === null || [TURN_WORD, TURN_COLOURS].some((test) => test.test(keyOf(one.key!))),
    )
    .map((one) => turnOf(one, isColours));
  const words = parts.map(({ word }) => word).filter(Boolean);
  return {
    word: words.join(words[0]?.length > 2 ? "=" : ""),
    colours: parts.map(({ colours }) => colours).join(""),
  };
}

/** A gap among the turns becomes "?", so that the game is refused and not read short. */
export function turnsText(datum: Datum, inColours: boolean): string {
  const turns = childrenOf(datum).map((one) => {
    const { word, colours } = turnOf(one, inColours);
    return inColours ? colours : word + (word && colours.length > 2 ? `=${colours}` : "");
  });
  return turns
    .slice(0, turns.findLastIndex(Boolean) + 1)
    .map((turn) => turn || "?")
    .join(" ");
}

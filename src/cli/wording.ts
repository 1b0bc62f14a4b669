import { naming, type Wording } from "../text/message.ts";
import { snakeCase } from "../text/names.ts";

/** A remedy names a flag: `maxGuesses` is `--max-guesses`. */
export const AS_FLAGS: Wording = naming(({ option, value }) => {
  const flag = `--${snakeCase(option).replaceAll("_", "-")}`;
  return value === undefined ? flag : `${flag} ${value}`;
});

// guesswork.json: defaults for the flags that every command takes, and for the mode.
import { Command, InvalidArgumentError, type Option } from "commander";
import { type Node, type ParseError, parseTree } from "jsonc-parser";
import { InputError } from "../game/input-error.ts";
import { readFile } from "../input/decode.ts";
import { readUserFile } from "../node/files.ts";
import { listOf } from "../text/prose.ts";
import { describe, quote } from "../text/quote.ts";
import { addCommonFlags, modeFlag } from "./flags.ts";
import { notice } from "./terminal.ts";

const EXAMPLE = '{ "answers": "daily", "mode": "hard" }';
const BACKSLASHES = "In a path, write / or \\\\ for each backslash.";

/** These take a column's name or its number. */
const COLUMNS = ["column", "weights"];

/** The value is checked as it would be after its flag. */
function valueOf(flag: Option, { value, type, children = [] }: Node): unknown {
  const key = flag.attributeName();
  if (key === "tiles" && type === "array" && children.every((each) => each.type === "string"))
    return children.map((each) => each.value).join();
  const isNumber = flag.parseArg !== undefined && !flag.argChoices;
  const shown = type === "array" || type === "object" ? `an ${type}` : describe(value);
  const refusal = (remedy: string): InputError =>
    new InputError(`${quote(key)} can't be ${shown}. ${remedy}`);
  if (flag.argChoices && !flag.argChoices.includes(value))
    throw refusal(`Give one of ${flag.argChoices.join(", ")}.`);
  if (type !== (isNumber ? "number" : "string") && !(type === "number" && COLUMNS.includes(key)))
    throw refusal(isNumber ? "Give a number, with no quotes." : "Give text, in double quotes.");
  const text = String(value).trim();
  if (text === "") throw refusal("Give it a value, or leave it out.");
  // JSON takes the \n of "lists\nyt.txt" for a line break.
  if (/\p{Cc}/u.test(value)) throw refusal(BACKSLASHES);
  try {
    return flag.parseArg ? flag.parseArg(text, undefined) : text;
  } catch (error) {
    throw error instanceof InvalidArgumentError ? refusal(error.message) : error;
  }
}

function parseSettings(text: string): Map<string, unknown> {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) {
    const [{ offset, length }] = errors;
    const line = text.slice(0, offset).split(/\r\n?|\n/).length;
    const remedy = text.slice(offset, offset + length).includes("\\")
      ? BACKSLASHES
      : `Check its commas, braces and straight double quotes, as in ${EXAMPLE}.`;
    throw new InputError(`line ${line} is not valid JSON. ${remedy}`);
  }
  if (root && root.type !== "object")
    throw new InputError(`it is not a JSON object. Write one such as ${EXAMPLE}.`);

  const { options } = addCommonFlags(new Command().addOption(modeFlag()), 0);
  const flags = new Map(options.map((flag) => [flag.attributeName(), flag]));
  const settings = new Map<string, unknown>();
  for (const { children } of root?.children ?? []) {
    const [{ value: key }, node] = children!;
    const flag = flags.get(key);
    if (!flag) {
      const keys = listOf([...flags.keys()].sort());
      throw new InputError(`${quote(key)} is not a setting. The settings are ${keys}.`);
    }
    if (settings.has(key)) throw new InputError(`${quote(key)} is set twice. Keep one.`);
    if (node.type !== "null") settings.set(key, valueOf(flag, node));
  }
  return settings;
}

/** Gives the command each setting that it has a flag for, unless that flag was typed. */
export function applySettings(command: Command, path: string): void {
  const settings = readFile(readUserFile(path), parseSettings);
  const used = [...settings].filter(
    ([key]) =>
      command.options.some((flag) => flag.attributeName() === key) &&
      command.getOptionValueSource(key) !== "cli" &&
      !(key === "answers" && command.getOptionValue("lists")),
  );
  for (const [key, value] of used) command.setOptionValueWithSource(key, value, "config");
  const shown = used.map(([key, value]) => `${key} ${describe(value)}`);
  notice(
    used.length > 0
      ? `Using ${path}: ${listOf(shown)}.`
      : `Read ${path}, but none of its settings applies here.`,
  );
}

// Checks on a user's strategies, before any is played.
import { InputError, wrongValue } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { HEURISTICS, thresholdIn } from "../strategy/heuristics.ts";
import { type Choose, OPTIMAL, type Strategy } from "../strategy/strategy.ts";
import { printable, quote } from "../text/quote.ts";

/** An id labels rows of tables and charts, even on a phone. */
const MAX_ID_LENGTH = 30;

const SHAPE = "an object with an id, a description and a choose function";

function checkStrategy(given: unknown, role: string): Strategy {
  const { id, description, choose } = Object(given) as Partial<Strategy>;
  const wrong = (value: unknown, what: string, wanted: string): InputError =>
    wrongValue(value, what, wanted, "strategies");
  if (typeof given !== "object" || given === null) throw wrong(given, role, SHAPE);
  const isId = typeof id === "string" && id.trim() !== "" && printable(id) === id;
  if (!isId || id.length > MAX_ID_LENGTH)
    throw wrong(id, `the id of ${role}`, `a name of 1 to ${MAX_ID_LENGTH} characters`);
  const owner = `the strategy ${quote(id)}`;
  if (typeof description !== "string") {
    const wanted = 'text such as "guesses the last candidate"';
    throw wrong(description, `the description of ${owner}`, wanted);
  }
  if (typeof choose !== "function")
    throw wrong(choose, `the choose of ${owner}`, "a function that returns a word");
  return given as Strategy;
}

/** A simulation needs only `choose`. The id serves just to name the strategy in errors. */
export function asStrategy(given: unknown): Strategy {
  const { id, choose } = Object(given) as Partial<Strategy>;
  if (typeof given === "function")
    return { id: given.name || "choose", description: "", choose: given as Choose };
  if (typeof choose !== "function") {
    const wanted = `a built-in strategy's id, a choose function, or ${SHAPE}`;
    throw wrongValue(given, "a strategy", wanted);
  }
  const name = typeof id === "string" ? id : "choose";
  return { id: name, description: "", choose: choose.bind(given) };
}

/** For a report, where each must be told apart from the rest by its id. */
export function checkStrategies(given: readonly unknown[]): Strategy[] {
  const taken = new Set<string>([...HEURISTICS, OPTIMAL].map(({ id }) => id));
  return given.map((each, i) => {
    const strategy = checkStrategy(each, `strategy ${i + 1}`);
    if (taken.has(strategy.id) || thresholdIn(strategy.id) !== null) {
      throw new InputError(
        `The report already has a strategy ${quote(strategy.id)}. Give yours another id.`,
        { option: "strategies" },
      );
    }
    taken.add(strategy.id);
    return strategy;
  });
}

/** Has a strategy see this lexicon, so that a user's code can't disturb the one that we work on. */
export function givenLexicon(strategy: Strategy, lexicon: Lexicon): Strategy {
  const choose: Choose = (situation) => strategy.choose(Object.assign(situation, { lexicon }));
  return { id: strategy.id, description: strategy.description, choose };
}

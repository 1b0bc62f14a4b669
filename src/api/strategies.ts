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
  if (
    typeof id !== "string" ||
    id.trim() === "" ||
    id.length > MAX_ID_LENGTH ||
    printable(id) !== id
  ) {
    throw wrong(id, `the id of ${role}`, `a name of 1 to ${MAX_ID_LENGTH} characters`);
  }
  if (typeof description !== "string") {
    throw wrong(
      description,
      `the description of the strategy ${quote(id)}`,
      'text such as "guesses the last candidate"',
    );
  }
  if (typeof choose !== "function") {
    throw wrong(
      choose,
      `the choose of the strategy ${quote(id)}`,
      "a function that returns a word",
    );
  }
  return given as Strategy;
}

/** For one simulation, where only errors name the strategy, and its `choose` is all that it needs. */
export function asStrategy(given: unknown): Strategy {
  const { id, choose } = Object(given) as Partial<Strategy>;
  if (typeof given === "function")
    return { id: given.name || "choose", description: "", choose: given as Choose };
  if (typeof choose !== "function") {
    throw wrongValue(
      given,
      "a strategy",
      `a built-in strategy's id, a choose function, or ${SHAPE}`,
    );
  }
  return {
    id: typeof id === "string" ? id : "choose",
    description: "",
    choose: choose.bind(given),
  };
}

/** For a report, where each must be told apart from the rest by its id. */
export function checkStrategies(given: readonly unknown[]): Strategy[] {
  const taken = new Set<string>([...HEURISTICS, OPTIMAL].map(({ id }) => id));
  return Array.from(given, (each, i) => {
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

/** The same strategy, told of this lexicon. It may be a copy, which the strategy is free to sort. */
export function givenLexicon(strategy: Strategy, lexicon: Lexicon): Strategy {
  const { id, description } = strategy;
  return {
    id,
    description,
    choose: (situation) => strategy.choose(Object.assign(situation, { lexicon })),
  };
}

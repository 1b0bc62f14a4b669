import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useContext, useLayoutEffect, useReducer } from "preact/hooks";
import { PageContext, usePage } from "../page.ts";
import { Button, Toggle } from "../parts/controls.tsx";
import { ChoiceContext } from "./choice.ts";
import { PastAnswersForm } from "./past-form.tsx";
import { usePast } from "./past.ts";

/** Puts the switch above a part, which then works on the list that is chosen. */
export function Switchable({ id, children }: RenderableProps<{ id: string }>): ComponentChildren {
  const choice = useContext(ChoiceContext);
  const own = usePage();
  const [, redraw] = useReducer<number, unknown>((drawn) => drawn + 1, 0);
  useLayoutEffect(() => choice?.addEventListener("change", redraw), []);
  const past = choice?.past ?? null;
  usePast(past);
  if (!choice) return children;
  // A game that is pasted for review may well be one of the kept ones.
  const page = past?.pageAfter(id === "review" ? [] : past.games.all) ?? own;
  const radio = (label: string, isDaily: boolean): JSX.Element => (
    <Toggle
      label={label}
      name={`${id}-list`}
      checked={(past !== null) === isDaily}
      onChange={() => choice.choose(isDaily)}
    />
  );
  return (
    <>
      <div class="switch">
        {!choice.isFixed && (
          <div class="controls" role="radiogroup" aria-label="The list of answers">
            {radio("This report's list", false)}
            {radio("The daily puzzle", true)}
          </div>
        )}
        {past && <PastAnswersForm answers={past} />}
      </div>
      <PageContext.Provider value={page}>{children}</PageContext.Provider>
    </>
  );
}

/** For when the answer may be off the report's list. */
export function OfferDaily(): JSX.Element | null {
  const choice = useContext(ChoiceContext);
  if (!choice || choice.past) return null;
  return (
    <p class="offer">
      Is this the daily puzzle?{" "}
      <Button onClick={() => choice.choose(true)}>Switch to its list</Button>
    </p>
  );
}

import type { ComponentChildren, ComponentProps, JSX, Ref } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { STATUS_TEXT, type Valued } from "../../engine/search/valued.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { lengthOf } from "../../game/spelling.ts";
import { findGuess } from "../../input/new-words.ts";
import { isColours, strangeTileProblem } from "../../input/typed-words.ts";
import { fixed, guesses, percent } from "../../text/numbers.ts";
import { quote } from "../../text/quote.ts";
import type { Reply } from "../worker/index.ts";

/** Stops a phone from "correcting" a guess. Spelt `autocorrect`, Preact would read "off" as true. */
const AS_TYPED = { autocapitalize: "none", autoCorrect: "off", spellcheck: false } as const;

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (text: string) => void;
  readonly placeholder?: string;
}

export function WordField(props: FieldProps & { field?: Ref<HTMLInputElement> }): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input
        type="text"
        ref={props.field}
        dir="auto"
        placeholder={props.placeholder}
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
        autocomplete="off"
        {...AS_TYPED}
      />
    </label>
  );
}

let fields = 0;

/** Its lines are numbered, because messages name them. They don't wrap, or the numbers would slip. */
export function TextField(props: FieldProps): JSX.Element {
  // Each part is a root of its own, and Preact's ids are unique only within one.
  const id = useMemo(() => `text:${++fields}`, []);
  const numbers = useRef<HTMLPreElement>(null);
  const lines = props.value.split("\n").map((_, i) => i + 1);
  const follow = ({ currentTarget }: Event): void => {
    numbers.current!.style.translate = `0 ${-(currentTarget as Element).scrollTop}px`;
  };
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <div class="numbered" style={{ "--digits": String(lines.length).length }}>
        <pre ref={numbers} aria-hidden="true">
          {lines.join("\n")}
        </pre>
        <textarea
          id={id}
          rows={4}
          wrap="off"
          value={props.value}
          placeholder={props.placeholder}
          {...AS_TYPED}
          onInput={(event) => props.onInput(event.currentTarget.value)}
          onScroll={follow}
        />
      </div>
    </div>
  );
}

/** Each option is a value and its text. */
export function Select(props: FieldProps & { options: readonly string[][] }): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <select value={props.value} onChange={(event) => props.onInput(event.currentTarget.value)}>
        {props.options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </label>
  );
}

/** A checkbox, or a radio button if it has a `group`. */
export function Toggle(props: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  group?: string;
}): JSX.Element {
  return (
    <label class="toggle">
      <input
        type={props.group ? "radio" : "checkbox"}
        name={props.group}
        checked={props.checked}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A plain `<button>` would submit any form that it is in. */
export function Button(props: ComponentProps<"button">): JSX.Element {
  return <button type="button" {...props} />;
}

/** A line that a screen reader speaks when it changes. */
export function Message({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="message" role="status">
      {children}
    </p>
  );
}

export function lengthRule({ length }: Lexicon): string {
  return `A word needs ${length} letters.`;
}

/** Null if typed text will do as a guess, as any string of the list's letters does. */
export function whyNoGuess(lexicon: Lexicon, typed: string): string | null {
  if (isColours(lexicon, typed)) return `${quote(typed.trim())} is a row of colours. Type a word.`;
  if (findGuess(lexicon, typed) !== undefined) return null;
  const word = lexicon.spell(typed);
  if (lengthOf(word) !== lexicon.length) return lengthRule(lexicon);
  return `${quote(typed.trim())} ${strangeTileProblem(lexicon, word).problem}`;
}

/** What to say of an answer that has not come, or has failed. */
export function waiting({ error, done }: Reply): string {
  return error ?? `Working…${done ? ` ${percent(done)}` : ""}`;
}

/** A strategy's figures. `status` is the result's own unless the search is still going on. */
export function expectation(result: Valued, status: string): string {
  if (result.mean === null) return "can't be sure of a win within the limit";
  return `${fixed(result.mean, 3)} guesses expected, ${guesses(result.worst!)} at worst (${status})`;
}

export function statusOf(status: Valued["status"], final: boolean): string {
  return status === "best-found" && !final ? "best so far, still searching" : STATUS_TEXT[status];
}

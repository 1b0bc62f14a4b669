import type { ComponentChildren, ComponentProps, JSX, Ref } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Lexicon } from "../../game/lexicon.ts";
import { findGuess, newWordNotices } from "../../input/new-words.ts";
import { isColours, strangeTileProblem } from "../../input/typed-words.ts";
import { percent } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { usePage } from "../page.ts";
import type { Reply } from "../worker/index.ts";

/** Stops a phone from "correcting" a guess. Spelt `autocorrect`, Preact would read "off" as true. */
const AS_TYPED = { autocapitalize: "none", autoCorrect: "off", spellcheck: false } as const;
const AS_WORD = { ...AS_TYPED, autocomplete: "off" } as const;

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (text: string) => void;
  readonly placeholder?: string;
}

/** The attributes that tie an element to a field's value. */
export function bound({ value, placeholder, onInput }: Omit<FieldProps, "label">): object {
  const hear = (event: Event): void => onInput((event.currentTarget as HTMLInputElement).value);
  return { value, placeholder, onInput: hear };
}

export function WordField(props: FieldProps & { field?: Ref<HTMLInputElement> }): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input type="text" ref={props.field} dir="auto" {...AS_WORD} {...bound(props)} />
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
        <textarea id={id} rows={4} wrap="off" onScroll={follow} {...AS_TYPED} {...bound(props)} />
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

/** A checkbox, or a radio button if it has the `name` of a group. */
export function Toggle(props: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  name?: string;
}): JSX.Element {
  const { label, onChange, ...rest } = props;
  const type = props.name ? "radio" : "checkbox";
  return (
    <label class="toggle">
      <input type={type} {...rest} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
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

/** Says which of some guesses the dictionary lacks, and what may have been meant. */
export function NewWords({ words }: { words: readonly string[] }): JSX.Element | null {
  const notices = newWordNotices(usePage().lexicon, words);
  return notices.length > 0 ? (
    <p class="note" aria-live="polite">
      {notices.join(" ")}
    </p>
  ) : null;
}

export function lengthRule({ length }: Lexicon): string {
  return `A word needs ${length} letters.`;
}

/** Null if typed text will do as a guess, as any string of the list's letters does. */
export function whyNoGuess(lexicon: Lexicon, typed: string): string | null {
  if (isColours(lexicon, typed)) return `${quote(typed.trim())} is a row of colours. Type a word.`;
  if (findGuess(lexicon, typed) !== undefined) return null;
  const word = lexicon.spell(typed);
  if (lexicon.lengthOf(word) !== lexicon.length) return lengthRule(lexicon);
  return `${quote(typed.trim())} ${strangeTileProblem(lexicon, word).problem}`;
}

/** What to say of an answer that has not come, or has failed. */
export function waiting({ error, done }: Reply): string {
  return error ?? `Working…${done ? ` ${percent(done)}` : ""}`;
}

import type { JSX } from "preact";
import { findingsOf } from "./findings.ts";
import { SECTIONS } from "./sections/index.ts";
import type { Props } from "./sections/section.ts";
import { count, guesses, whole } from "./text.ts";

export function titleOf({ lexicon }: Props["report"]): string {
  return `How to guess one word in ${whole(lexicon.answers.length)}`;
}

export function Body({ report }: Props): JSX.Element {
  const { lexicon, sources, options } = report;
  const standIn = sources.answers.builtIn && sources.answers.name === "everyday";
  return (
    <div class="page">
      <header>
        <p class="brand">Guesswork</p>
        <h1>{titleOf(report)}</h1>
        <p class="subtitle">
          Wordle, worked out for the list <bdi>“{sources.answers.name}”</bdi>:{" "}
          {count(lexicon.answers.length, "answer")} of {lexicon.length} letters,{" "}
          {count(lexicon.guesses.length, "word")} to guess with, and {guesses(options.maxGuesses)} a
          game.
          {standIn &&
            " The list is our stand-in for that of the 560-word game, which is unpublished."}
        </p>
      </header>
      <nav aria-label="Contents">
        <ol>
          {SECTIONS.map(({ id, question }) => (
            <li>
              <a href={`#${id}`}>{question}</a>
            </li>
          ))}
        </ol>
      </nav>
      <main>
        <section id="findings" aria-labelledby="findings-title">
          <h2 id="findings-title">Findings</h2>
          <ul class="findings">
            {findingsOf(report).map(({ headline, text, section }) => (
              <li>
                <a href={`#${section}`}>{headline}</a>
                <p>{text}</p>
              </li>
            ))}
          </ul>
        </section>
        {SECTIONS.map(({ id, question, Body }) => (
          <section id={id} class="question" aria-labelledby={`${id}-title`}>
            <h2 id={`${id}-title`}>{question}</h2>
            <Body report={report} />
          </section>
        ))}
      </main>
    </div>
  );
}

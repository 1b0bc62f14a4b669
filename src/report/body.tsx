import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { count, guesses, whole } from "../text/numbers.ts";
import type { Composed, Composition } from "./compose.tsx";
import { Download, Downloads } from "./parts/download.tsx";
import { csvPath } from "./paths.ts";
import type { Report } from "./report.ts";

export const FINDINGS_ID = "findings";

export function titleOf({ lexicon }: Report): string {
  return `How to guess one word in ${whole(lexicon.answers.length)}`;
}

export function SectionView({ id, title, body, tables, files = {} }: Composed): JSX.Element {
  const paths = [...tables]
    .filter(([, { rows }]) => rows.length > 0)
    .map(([name]) => csvPath(name));
  paths.push(...Object.keys(files));
  return (
    <section id={id} class="question" aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`}>{title}</h2>
      {body}
      {paths.length > 0 && (
        <Downloads>
          {paths.map((path) => (
            <Download path={path} />
          ))}
        </Downloads>
      )}
    </section>
  );
}

function Findings({ findings }: Pick<Composition, "findings">): JSX.Element {
  return (
    <section id={FINDINGS_ID} aria-labelledby={`${FINDINGS_ID}-title`}>
      <h2 id={`${FINDINGS_ID}-title`}>Findings</h2>
      <ul class="findings">
        {findings.map(({ headline, text, section }) => (
          <li>
            <a href={`#${section}`}>{headline}</a>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Body(props: Composition & { sectionsHtml: string }): JSX.Element {
  const { report, sections, findings, sectionsHtml } = props;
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
          {lexicon.weights &&
            " Some answers are likelier than others, and every average goes by their chances."}
          {standIn &&
            " The list is our stand-in for that of the 560-word game, which is unpublished."}
        </p>
      </header>
      <nav aria-label="Contents">
        <ol>
          {sections.map(({ id, title }) => (
            <li>
              <a href={`#${id}`}>{title}</a>
            </li>
          ))}
        </ol>
      </nav>
      <main
        dangerouslySetInnerHTML={{
          __html: renderToString(<Findings findings={findings} />) + sectionsHtml,
        }}
      />
    </div>
  );
}

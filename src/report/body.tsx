import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { exampleGame } from "../study/examples.ts";
import { count, whole } from "../text/prose.ts";
import type { Composed, Composition } from "./compose.tsx";
import { GAMES } from "./games.ts";
import { TODAY } from "./manifest.ts";
import { csvPath } from "./outputs.ts";
import { Download, Downloads } from "./parts/download.tsx";
import { Funnel } from "./parts/funnel.tsx";
import type { PartId } from "./parts/live.tsx";
import { SpellerContext } from "./parts/tiles.tsx";
import { WhichWord } from "./parts/which-word.tsx";
import type { Props, Report } from "./report.ts";

export const FINDINGS_ID = "findings";
export const CONTENTS_ID = "contents";

/** The parts that a reader comes back for, in the bar at the top. */
const TOOLS: readonly [PartId, string][] = [
  ["play", "Play"],
  ["position", "Help with my game"],
  ["opener", "My word"],
  ["review", "My games"],
];

export function titleOf({ lexicon, title, reword }: Report): string {
  return title ?? reword(`How to guess one word in ${whole(lexicon.answers.length)}`);
}

export function descriptionOf({ lexicon, reword }: Report): string {
  return reword(
    `Wordle on ${count(lexicon.answers.length, "answer")}: which word to open with, when to hope and when to split, and what perfect play takes.`,
  );
}

export function SectionView({ id, title, body, tables, files }: Composed): JSX.Element {
  const paths = [...tables]
    .filter(([, { rows }]) => rows.length > 0)
    .map(([name]) => csvPath(name));
  paths.push(...files.keys());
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

/** A game of about the usual length: by the recommended plan, or else from the report's opener. */
function Picture({ report }: Props<"plans">): JSX.Element | null {
  const { lexicon, options, plans } = report;
  if (lexicon.answers.length === 1) return null;
  const path = plans?.example ?? exampleGame(report, () => [options.opener], 4);
  const caption = plans ? "One game, played by the second plan above." : "One game.";
  return <Funnel lexicon={lexicon} path={path} caption={caption} />;
}

function Findings({ report, takeaways }: Composition): JSX.Element {
  return (
    <section id={FINDINGS_ID} aria-labelledby={`${FINDINGS_ID}-title`}>
      <h2 id={`${FINDINGS_ID}-title`} class="spoken">
        Findings
      </h2>
      <WhichWord report={report} />
      <SpellerContext.Provider value={report}>
        <Picture report={report} />
      </SpellerContext.Provider>
      <ul class="findings">
        {takeaways.map(({ headline, text, section }) => (
          <li>
            <a href={`#${section}`}>{headline}</a>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Contents({ sections }: Pick<Composition, "sections">): JSX.Element {
  return (
    <nav id={CONTENTS_ID} aria-label="Contents">
      <ol>
        {sections.map(({ id, title }) => (
          <li>
            <a href={`#${id}`}>{title}</a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Tools({ report }: Props): JSX.Element {
  const offered = TOOLS.filter(([id]) => id !== "review" || report.whyNoSearch === null);
  return (
    <nav class="tools" aria-label="Tools">
      <span class="brand">Guesswork</span>
      {offered.map(([id, label]) => (
        <a href={`#${id}`}>{label}</a>
      ))}
      <a href={`#${CONTENTS_ID}`} class="menu" aria-label="Contents" />
    </nav>
  );
}

function TodayLink(): JSX.Element {
  return <a href={TODAY.page}>open the page for your phone</a>;
}

/** Which game the list is, and where a player of the daily puzzle should go. */
function Subtitle({ report: { lexicon, sources } }: Props): JSX.Element {
  const { name, builtIn } = sources.answers;
  const size = lexicon.answers.length;
  const game = builtIn && GAMES[name];
  if (game) {
    return (
      <p class="subtitle">
        This is {game.what}.{lexicon.weights && " The likelier ones count for more."} For hints as
        you play, <TodayLink />.
      </p>
    );
  }
  if (!builtIn || lexicon.tiles.length > 0) {
    return (
      <p class="subtitle">
        This is Wordle on the list <bdi>“{name}”</bdi>, which has {count(size, "answer")} of{" "}
        {lexicon.length} letters.{lexicon.weights && " The likelier ones count for more."} For hints
        as you play, <TodayLink />.
      </p>
    );
  }
  if (name === "daily") {
    return (
      <p class="subtitle">
        This is the daily Wordle, on our estimate of its answers. The likelier ones count for more.{" "}
        <a href="#position">Get help with today's puzzle</a>, or <TodayLink />.
      </p>
    );
  }
  return (
    <p class="subtitle">
      This is Wordle with{" "}
      {name === "all"
        ? "any word of the dictionary as the answer"
        : `just ${whole(size)} ${name} words as answers`}
      . The daily puzzle has other answers: <a href="?list=daily#position">get help with today's</a>
      , or <TodayLink />.
    </p>
  );
}

export function Body(props: Composition & { sectionsHtml: string }): JSX.Element {
  const { report, sections, sectionsHtml } = props;
  const opening = renderToString(
    <>
      <Findings {...props} />
      <Contents sections={sections} />
    </>,
  );
  return (
    <>
      <Tools report={report} />
      <div class="page">
        <header>
          <h1>{titleOf(report)}</h1>
          <Subtitle report={report} />
        </header>
        <main dangerouslySetInnerHTML={{ __html: opening + sectionsHtml }} />
      </div>
    </>
  );
}

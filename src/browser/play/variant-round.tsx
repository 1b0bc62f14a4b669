// "Play a round" on several boards, or against the adversary.
import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import { boardsAfter } from "../../game/boards.ts";
import type { Clue } from "../../game/pattern.ts";
import { candidatesAfter, partition } from "../../game/position.ts";
import { COLOUR_NAMES } from "../../report/parts/tiles.tsx";
import { count, guesses, whole } from "../../text/prose.ts";
import { Desk } from "../board/desk.tsx";
import { Grid, Row } from "../board/grid.tsx";
import { Grids } from "../boards/grids.tsx";
import { boardsWordText, openOf, WordsLeft } from "../boards/hints.tsx";
import { BoardsReview } from "../boards/review.tsx";
import { usePage, useReply } from "../page.ts";
import { Button, waiting } from "../parts/controls.tsx";
import { SettingToggle, useSetting } from "../settings.tsx";
import { useOtherTabs } from "../storage.ts";
import { CoachCard, MAX_COACHED } from "./coach.tsx";
import { addResult, Tally, useStatistics } from "./records.tsx";
import { useTyping } from "./typing.tsx";
import { type Offered, Round, storedRound } from "./variants.ts";

interface Props {
  readonly round: Round;
}

/** What each kind of variant shows. */
interface Parts {
  readonly Grid: FunctionComponent<Props & { begun: Clue; refusals: number }>;
  readonly Remark: FunctionComponent<Props>;
  /** What the coach says unasked, and then when asked. */
  readonly Left: FunctionComponent<Props>;
  readonly Hint: FunctionComponent<Props>;
  readonly Review: FunctionComponent<Props>;
}

const ON_BOARDS: Parts = {
  Grid: ({ round: { games }, begun, refusals }) => (
    <Grids
      look="played"
      rows={games.map(({ clues }) => clues)}
      last={(board) =>
        games[board].state === "playing" && (
          <Row key={refusals} clue={begun} look={`typing${refusals > 0 ? " shake" : ""}`} />
        )
      }
    />
  ),
  Remark({ round: { games, guesses: played, variant, state } }) {
    const missed = games.filter((game) => game.state !== "won").map(({ answer }) => answer!);
    if (state === "lost") return <>You missed {usePage().wordList(missed)}.</>;
    return (
      <>
        Guess {played.length + 1} of {variant.maxGuesses}, with {count(missed.length, "board")} to
        solve.
      </>
    );
  },
  Left({ round: { games, clues } }) {
    const page = usePage();
    if (clues.length === 0)
      return <>{count(page.lexicon.answers.length, "word")} left on each board.</>;
    const open = openOf(boardsAfter(page.lexicon, games.length, clues));
    return <WordsLeft open={open} most={Math.ceil(MAX_COACHED / open.length)} />;
  },
  Hint({ round: { games, clues } }) {
    const page = usePage();
    const reply = useReply("boardsHint", { boards: games.length, clues });
    const hint = reply.value;
    if (!hint) return <>{waiting(reply)}</>;
    const open = openOf(boardsAfter(page.lexicon, games.length, clues));
    return (
      <>
        <b>{page.show(hint.guess)}</b>. {boardsWordText({ page, open, played: clues.length, hint })}
        {!reply.final && " Still thinking…"}
      </>
    );
  },
  Review: ({ round: { games, guesses } }) => (
    <BoardsReview answers={games.map(({ answer }) => answer!)} words={guesses} />
  ),
};

const AGAINST_HOST: Parts = {
  Grid: ({ round: { games, state }, begun, refusals }) => (
    <Grid
      rows={games[0].clues}
      typing={state === "playing" ? begun : undefined}
      refusals={refusals}
    />
  ),
  Remark({
    round: {
      games: [{ clues, candidates }],
    },
  }) {
    const { lexicon, show } = usePage();
    const last = clues.at(-1);
    if (!last)
      return <>This host has no answer. It keeps the largest bucket of each guess, so corner it.</>;
    const before = candidatesAfter(lexicon, clues.slice(0, -1));
    return (
      <>
        <span class="spoken">
          {[...last.pattern].map((colour) => COLOUR_NAMES[colour]).join(", ")}.{" "}
        </span>
        {show(last.guess)} sorted {count(before.length, "word")} into{" "}
        {count(partition(lexicon, last.guess, before).size, "bucket")}. The host kept the largest,
        which has {whole(candidates.length)}.
      </>
    );
  },
  Left: ({
    round: {
      games: [{ candidates }],
    },
  }) => (
    <>
      {count(candidates.length, "word")} left: {usePage().wordList(candidates, MAX_COACHED)}.
    </>
  ),
  Hint({ round: { guesses: played } }) {
    const { show } = usePage();
    const reply = useReply("shortestWin", played);
    if (!reply.value) return <>{waiting(reply)}</>;
    const { path, candidates, length, status } = reply.value;
    const word = <b>{show(path[played.length])}</b>;
    if (length === played.length + 1) return <>{word} wins.</>;
    return (
      <>
        {word} leaves {count(candidates[played.length], "word")}, and can win in {guesses(length)}{" "}
        in all.
        {status === "proved" && " No word wins sooner."}
      </>
    );
  },
  Review({ round: { guesses: played } }) {
    const { wordList } = usePage();
    const reply = useReply("shortestWin", []);
    if (!reply.value) return <p class="review">{waiting(reply)}</p>;
    const { path, length, status } = reply.value;
    const least = status === "proved" ? "the least possible" : "the least that we found";
    return (
      <p class="review">
        {length < played.length
          ? `On this list ${guesses(length)} is ${least}. One such win is ${wordList(path)}.`
          : `On this list that is ${least}.`}
      </p>
    );
  },
};

const PARTS = { boards: ON_BOARDS, path: AGAINST_HOST };

export function VariantRound({ offered }: { offered: Offered }): JSX.Element {
  const page = usePage();
  const { id, name } = offered;
  const [round, setRound] = useState(() => new Round(page, offered));
  const typing = useTyping(round, () => {
    if (round.state !== "playing")
      addResult(page.listId, id, round.state === "won" ? round.guesses.length : null);
  });
  const start = (next: Round): void => (setRound(next), typing.clear());
  useOtherTabs(storedRound(page, offered).key, () => start(new Round(page, offered)));
  const [isCoached, statistics] = [useSetting("coach"), useStatistics(page.listId, id)];

  const { Grid, Remark, Left, Hint, Review } = PARTS[round.variant.search as keyof typeof PARTS];
  const { state, games } = round;
  const remark =
    state === "won" ? `You won in ${guesses(round.guesses.length)}.` : <Remark round={round} />;
  const action = state !== "playing" && (
    <Button class="primary" onClick={() => start(new Round(page, offered, true))}>
      New round
    </Button>
  );
  return (
    <Desk
      tools={<SettingToggle name="coach" label="Coach" />}
      grid={<Grid round={round} begun={typing.begun} refusals={typing.refusals} />}
      message={typing.message(remark)}
      action={action}
      field={typing.field}
      clues={games.flatMap((game) => (game.state === "won" && state !== "won" ? [] : game.clues))}
      onKey={typing.press}
    >
      <SettingToggle name="contrast" label="High contrast" />
      <Tally statistics={statistics} caption={`Your record with ${name.toLowerCase()}`} />
      {state !== "playing" && <Review round={round} />}
      {state === "playing" && isCoached && (
        <CoachCard turn={String(round.guesses)} left={<Left round={round} />}>
          <Hint round={round} />
        </CoachCard>
      )}
    </Desk>
  );
}

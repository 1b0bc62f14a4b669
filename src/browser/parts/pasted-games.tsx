import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { csvOf } from "../../report/csv.ts";
import { makeAll } from "../../report/outputs.ts";
import { Downloads } from "../../report/parts/download.tsx";
import { Board, cluesOf } from "../../report/parts/tiles.tsx";
import { GameView } from "../../report/review/game-view.tsx";
import { HistoryView } from "../../report/review/history-view.tsx";
import { hasNewAnswer } from "../../report/review/sentences.ts";
import { REVIEW_TABLES } from "../../report/review/table.ts";
import type { History } from "../../study/review/review-games.ts";
import { firstSetting, problemOf } from "../../text/message.ts";
import { OfferDaily } from "../daily/switch.tsx";
import { save } from "../files.ts";
import { usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import { Button, Message, waiting } from "./controls.tsx";
import { GamesField, selectionIn, usePasted } from "./games-field.tsx";
import { Results } from "./results.tsx";

function Reviewed({ history }: { history: History }): JSX.Element {
  return (
    <>
      <HistoryView history={history} />
      <Downloads>
        {Array.from(makeAll(REVIEW_TABLES, { history }), ([name, table]) => (
          <Button onClick={() => save(`${name}.csv`, csvOf(table))}>{name}.csv</Button>
        ))}
      </Downloads>
    </>
  );
}

/** Whether any game's answer is missing from the list. */
function isOffList({ value, remedy }: Reply<History>): boolean {
  const leftOut = (value?.leftOut ?? []).map(({ reason }) => problemOf(reason).remedy);
  const needsList = [remedy, ...leftOut].some((each) => firstSetting(each)?.option === "answers");
  return needsList || (value !== undefined && (value.wantsDaily || hasNewAnswer(value)));
}

function Example(): JSX.Element {
  const { lexicon, examples } = usePage();
  const { game } = examples;
  const reply = useReply("review", { games: { words: game }, mode: "normal" });
  const [review] = reply.value?.games ?? [];
  return review ? (
    <GameView review={review} caption="That game, turn by turn" />
  ) : (
    <Board clues={cluesOf(lexicon, game)} caption={`Reviewing that game. ${waiting(reply)}`} />
  );
}

export function PastedGames(): JSX.Element {
  const { examples } = usePage();
  const [pasted, change] = usePasted("report", false);
  const { text, hard, asked } = pasted;
  const games = { name: "the pasted text", content: text };
  const request = { games, mode: hard ? "hard" : "normal", ...selectionIn(pasted) } as const;
  const reply = useReply("review", asked ? { ...request, benchmark: true } : null);
  const history = asked ? reply.value : undefined;
  useLayoutEffect(() => {
    const players = history?.league?.players.flatMap(({ player }) => player ?? []);
    if (history) change({ ...(players && { players }), games: history.gameNames });
  }, [history]);
  const view = useMemo(() => history && <Reviewed history={history} />, [history]);
  const ready = reply.final
    ? "Your review is below."
    : "A first review is below. Its figures may still move a little.";
  // With nothing typed, it is the example that is reviewed.
  const ask = (): void =>
    change({ ...(text.trim() === "" && { text: examples.game.join(" ") }), asked: true });
  return (
    <>
      <GamesField pasted={pasted} onChange={change} onReview={ask} anyone="Everyone" />
      <Message>{asked && (history ? ready : waiting(reply))}</Message>
      {asked && isOffList(reply) && <OfferDaily />}
      {text === "" && !asked ? (
        <Results note="Type or paste your own games to replace it.">
          <Example />
        </Results>
      ) : (
        view
      )}
    </>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import { candidateList } from "../../report/wording.ts";
import type { ReportMode } from "../../study/settings.ts";
import { count } from "../../text/prose.ts";
import { usePage } from "../page.ts";
import { BestGuess, useBest } from "../parts/best-guess.tsx";
import { Button } from "../parts/controls.tsx";

export const MAX_COACHED = 20;

/** Its children are the hint, which is shown once it is asked for. `turn` changes with each guess. */
export function CoachCard(props: {
  turn: unknown;
  left: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const [asked, setAsked] = useState<unknown>(null);
  return (
    <div class="card coach" aria-live="polite">
      <p>{props.left}</p>
      <p>
        <Button onClick={() => setAsked(props.turn)}>Hint</Button>{" "}
        {asked === props.turn && props.children}
      </p>
    </div>
  );
}

interface Props {
  readonly game: Game;
  readonly onName: (word: string) => void;
}

function Hint({ game, onName }: Props): JSX.Element {
  const hint = useBest(game.mode as ReportMode, game.clues);
  const { ranking = [], familiar, bestTry } = hint.value ?? {};
  useLayoutEffect(() => {
    for (const named of [ranking[0], familiar, bestTry]) if (named) onName(named.guess);
  }, [hint.value]);
  return <BestGuess reply={hint} />;
}

export function Coach(props: Props): JSX.Element {
  const { lexicon } = usePage();
  const { clues, candidates } = props.game;
  const named = clues.length > 0 ? `: ${candidateList(lexicon, candidates, MAX_COACHED)}` : "";
  return (
    <CoachCard turn={clues} left={`${count(candidates.length, "word")} left${named}.`}>
      <Hint {...props} />
    </CoachCard>
  );
}

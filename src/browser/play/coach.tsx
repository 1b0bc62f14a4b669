import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import { candidateList } from "../../report/wording.ts";
import type { ReportMode } from "../../study/settings.ts";
import { count } from "../../text/prose.ts";
import { usePage } from "../page.ts";
import { BestGuess, useBest } from "../parts/best-guess.tsx";
import { Button } from "../parts/controls.tsx";

const MAX_WORDS = 20;

export function Coach({
  game,
  onName,
}: {
  game: Game;
  onName: (word: string) => void;
}): JSX.Element {
  const { lexicon } = usePage();
  const { clues, candidates } = game;
  const [hinted, setHinted] = useState<typeof clues | null>(null);
  const hint = useBest(game.mode as ReportMode, hinted === clues ? clues : null);
  const { ranking = [], familiar, bestTry } = (hinted === clues && hint.value) || {};
  useLayoutEffect(() => {
    for (const named of [ranking[0], familiar, bestTry]) if (named) onName(named.guess);
  }, [hint.value, hinted]);
  return (
    <div class="card coach" aria-live="polite">
      <p>
        {count(candidates.length, "word")} left
        {clues.length > 0 ? `: ${candidateList(lexicon, candidates, MAX_WORDS)}` : ""}.
      </p>
      <p>
        <Button onClick={() => setHinted(clues)}>Hint</Button>{" "}
        {hinted === clues && <BestGuess reply={hint} />}
      </p>
    </div>
  );
}

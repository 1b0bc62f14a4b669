import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { bucketRows } from "../../study/buckets.ts";
import { candidateList } from "../../game/candidate-list.ts";
import { candidatesAfter } from "../../game/candidates.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { type Clue, isWin, type Pattern } from "../../game/pattern.ts";
import { positionAfter } from "../../game/position.ts";
import { spellerOf } from "../../game/speller.ts";
import { lengthOf } from "../../game/spelling.ts";
import { accentedTwins } from "../../input/new-words.ts";
import type { PackedStrategy } from "../../report/page-data.ts";
import { useSpeller } from "../../report/parts/speller.ts";
import { Board, Tiles } from "../../report/parts/tiles.tsx";
import { lengthText } from "../../report/wording.ts";
import { SPLITTER } from "../../strategy/heuristics.ts";
import { type Tree, treeOf } from "../../strategy/tree.ts";
import { capitalised } from "../../text/names.ts";
import { count } from "../../text/numbers.ts";
import { type Page, usePage } from "../page.ts";
import { BucketPicker } from "./bucket-picker.tsx";
import { lengthRule, Message, Toggle, WordField } from "./controls.tsx";

const trees = new Map<PackedStrategy, Tree>();

function unpack({ lexicon }: Page, strategy: PackedStrategy): Tree {
  if (!trees.has(strategy)) {
    const opening = positionAfter(lexicon, [], strategy.mode, Infinity);
    const words = strategy.guesses.map((index) => lexicon.guesses[index]);
    trees.set(strategy, treeOf(lexicon, opening, words));
  }
  return trees.get(strategy)!;
}

/** Follows a tree while `replyTo` has a pattern for its guess. `at` is null once the game is won. */
function follow(
  tree: Tree,
  replyTo: (guess: string, turn: number) => Pattern | undefined,
): { clues: Clue[]; at: Tree | null } {
  const clues: Clue[] = [];
  for (let at = tree; ;) {
    const pattern = replyTo(at.guess, clues.length);
    if (pattern === undefined) return { clues, at };
    clues.push({ guess: at.guess, pattern });
    if (isWin(pattern)) return { clues, at: null };
    at = at.branches.find(([own]) => own === pattern)![1];
  }
}

function Steps({ strategy }: { strategy: PackedStrategy }): JSX.Element {
  const { show } = useSpeller();
  const page = usePage();
  const [patterns, setPatterns] = useState<Pattern[]>([]);
  const { clues, at } = follow(unpack(page, strategy), (_, turn) => patterns[turn]);
  const candidates = useMemo(() => candidatesAfter(page.lexicon, clues), [patterns]);
  const buckets = useMemo(() => at && bucketRows(page.lexicon, at.guess, candidates), [patterns]);
  const go = (next: Pattern[]): void => {
    setPatterns(next);
    // The button that was pressed may be gone, and the focus mustn't go with it.
    setTimeout(() =>
      document
        .querySelector<HTMLElement>("#walk .picker button, #walk .back")
        ?.focus({ preventScroll: true }),
    );
  };
  return (
    <>
      <div class="board">
        {clues.map((clue) => (
          <Tiles {...clue} />
        ))}
      </div>
      <Message>
        {at ? (
          <>
            With{" "}
            {candidates.length > 6
              ? count(candidates.length, "candidate")
              : candidateList(page.lexicon, candidates)}{" "}
            left, it plays <b>{show(at.guess)}</b>. Pick the colours:
          </>
        ) : (
          `${capitalised(lengthText(clues.length, page.maxGuesses))}.`
        )}
      </Message>
      {buckets && (
        <BucketPicker
          key={patterns.join()}
          label="The patterns"
          buckets={buckets}
          scale={buckets[0].probability}
          onPick={({ pattern }) => go([...patterns, pattern])}
        />
      )}
      {patterns.length > 0 && (
        <div class="controls">
          <button type="button" class="back" onClick={() => go(patterns.slice(0, -1))}>
            Back a step
          </button>
        </div>
      )}
    </>
  );
}

function whyNoAnswer(lexicon: Lexicon, word: string): string | null {
  if (word === "" || lexicon.isAnswer(word)) return null;
  if (lengthOf(word) !== lexicon.length) return lengthRule(lexicon);
  const { show } = spellerOf(lexicon);
  const twin = accentedTwins(lexicon, word).find((each) => lexicon.isAnswer(each));
  return `${show(word)} is not one of the answers.${twin ? ` Did you mean ${show(twin)}?` : ""}`;
}

export function Walk(): JSX.Element {
  const page = usePage();
  const { lexicon } = page;
  const [hard, setHard] = useState(false);
  const [id, setId] = useState<string>(SPLITTER.id);
  const [typed, setTyped] = useState("");
  const strategies = page.strategies.filter(({ mode }) => (mode === "hard") === hard);
  const strategy = strategies.find((each) => each.id === id)!;
  const word = lexicon.spell(typed);
  const answer = lexicon.isAnswer(word) ? word : null;
  return (
    <>
      <div class="controls">
        <label class="field">
          Strategy
          <select value={id} onChange={(event) => setId(event.currentTarget.value)}>
            {strategies.map((each) => (
              <option value={each.id}>{each.name}</option>
            ))}
          </select>
        </label>
        <Toggle label="Hard mode" checked={hard} onChange={setHard} />
      </div>
      {strategy.whyNone ? (
        <Message>{strategy.whyNone}</Message>
      ) : (
        <Steps key={`${id} ${hard}`} strategy={strategy} />
      )}
      <div class="controls">
        <WordField label="Or type an answer" value={typed} onInput={setTyped} />
      </div>
      <Message>{whyNoAnswer(lexicon, word)}</Message>
      <div class="boards">
        {answer &&
          strategies
            .filter(({ whyNone }) => !whyNone)
            .map((each) => {
              const { clues } = follow(unpack(page, each), (guess) =>
                lexicon.pattern(guess, answer),
              );
              const length = lengthText(clues.length, page.maxGuesses);
              return <Board clues={clues} caption={`${each.name}: ${length}`} />;
            })}
      </div>
    </>
  );
}

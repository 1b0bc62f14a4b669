import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Clue, isWin, type Pattern } from "../../game/pattern.ts";
import { candidatesAfter, positionAfter } from "../../game/position.ts";
import { accentedTwins } from "../../input/new-words.ts";
import type { PackedStrategy } from "../../report/page-data.ts";
import { Board, Tiles } from "../../report/parts/tiles.tsx";
import { candidateList, lengthText } from "../../report/wording.ts";
import { SPLITTER } from "../../strategy/heuristics.ts";
import { type Tree, treeOf } from "../../strategy/tree.ts";
import { bucketRows } from "../../study/buckets.ts";
import { capitalised, count } from "../../text/prose.ts";
import { type Page, usePage } from "../page.ts";
import { BucketPicker } from "./bucket-picker.tsx";
import { Button, lengthRule, Message, Select, Toggle, WordField } from "./controls.tsx";

const MAX_NAMED = 6;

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
  const page = usePage();
  const [patterns, setPatterns] = useState<Pattern[]>([]);
  const { clues, at } = follow(unpack(page, strategy), (_, turn) => patterns[turn]);
  const candidates = useMemo(() => candidatesAfter(page.lexicon, clues), [patterns]);
  const buckets = useMemo(() => at && bucketRows(page.lexicon, at.guess, candidates), [patterns]);
  const go = (next: Pattern[]): void => {
    setPatterns(next);
    // The button that was pressed may be gone, and the focus mustn't go with it.
    const first = "#walk .picker button, #walk .back";
    setTimeout(() => document.querySelector<HTMLElement>(first)?.focus({ preventScroll: true }));
  };
  const left =
    candidates.length > MAX_NAMED
      ? count(candidates.length, "candidate")
      : candidateList(page.lexicon, candidates);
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
            With {left} left, it plays <b>{page.show(at.guess)}</b>. Pick the colours:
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
          <Button class="back" onClick={() => go(patterns.slice(0, -1))}>
            Back a step
          </Button>
        </div>
      )}
    </>
  );
}

function whyNoAnswer({ lexicon, show }: Page, word: string): string | null {
  if (word === "" || lexicon.isAnswer(word)) return null;
  if (lexicon.lengthOf(word) !== lexicon.length) return lengthRule(lexicon);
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
  const options = strategies.map((each) => [each.id, each.name]);
  const word = lexicon.spell(typed);
  const boardOf = (each: PackedStrategy): JSX.Element => {
    const { clues } = follow(unpack(page, each), (guess) => lexicon.pattern(guess, word));
    const caption = `${each.name}: ${lengthText(clues.length, page.maxGuesses)}`;
    return <Board clues={clues} caption={caption} />;
  };
  return (
    <>
      <div class="controls">
        <Select label="Strategy" value={id} options={options} onInput={setId} />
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
      <Message>{whyNoAnswer(page, word)}</Message>
      <div class="boards">
        {lexicon.isAnswer(word) && strategies.filter(({ whyNone }) => !whyNone).map(boardOf)}
      </div>
    </>
  );
}

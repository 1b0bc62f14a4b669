import { least } from "d3-array";
import type { Crew } from "../engine/crew.ts";
import type { Clue } from "../game/pattern.ts";
import { outcomesOf, type Position, positionAfter } from "../game/position.ts";
import { lengthsOf, summarise, type Summary } from "../strategy/lengths.ts";
import { bucketRows, type BucketRow } from "./buckets.ts";
import { playOut } from "./play-out.ts";
import { findRun, type Run } from "./strategies.ts";

export interface Choice extends Summary {
  readonly guess: string;
  readonly buckets: readonly BucketRow[];
}

/** A position where a word that can't win splits the field better than a candidate does. */
export interface Dilemma {
  readonly clue: Clue;
  readonly candidates: readonly string[];
  readonly hope: Choice;
  readonly split: Choice;
}

interface Setting {
  readonly position: Position;
  readonly hope: string;
  readonly split: string;
}

/** Few enough candidates to take in at a glance. */
const IDEAL_SIZE = 6;
const MOST_SIZE = 16;

/** The classic case, where the list has it. */
function classic({ lexicon }: Crew): Setting | undefined {
  if (!["crane", "spilt", "plant"].every((word) => lexicon.find(word) === word)) return undefined;
  const position = positionAfter(
    lexicon,
    [{ guess: "crane", pattern: "BBGGB" }],
    "normal",
    Infinity,
  );
  const { candidates } = position;
  const separates = (guess: string): boolean =>
    bucketRows(lexicon, guess, candidates).length === candidates.length;
  return candidates.includes("plant") && separates("spilt") && !separates("plant")
    ? { position, hope: "plant", split: "spilt" }
    : undefined;
}

/** A reply to the opener on which `hopeful` and `splitter` disagree. */
function likeClassic({ lexicon }: Crew, runs: readonly Run[]): Setting | undefined {
  const [hopeful, splitter] = ["hopeful", "splitter"].map(
    (id) => findRun(runs, id, "normal").tree!,
  );
  const opening = positionAfter(lexicon, [], "normal", Infinity);
  const settings = outcomesOf(lexicon, opening, splitter.guess).flatMap((position, i) => {
    const [hope, split] = [hopeful.branches[i][1], splitter.branches[i][1]];
    if (split.wins || position.candidates.length > MOST_SIZE) return [];
    const unseparated = position.candidates.length - split.branches.length;
    return [{ position, hope: hope.guess, split: split.guess, unseparated }];
  });
  return least(
    settings,
    ({ position, unseparated }) =>
      Math.abs(position.candidates.length - IDEAL_SIZE) + MOST_SIZE * unseparated,
  );
}

export async function findDilemma(crew: Crew, runs: readonly Run[]): Promise<Dilemma | null> {
  const setting = classic(crew) ?? likeClassic(crew, runs);
  if (!setting) return null;
  const { position } = setting;
  const choice = async (guess: string): Promise<Choice> => {
    const { trees } = await playOut(crew, position, guess, [{ strategy: "splitter" }]);
    const buckets = bucketRows(crew.lexicon, guess, position.candidates);
    return { guess, buckets, ...summarise(lengthsOf(trees[0])) };
  };
  return {
    clue: position.clues[0],
    candidates: position.candidates,
    hope: await choice(setting.hope),
    split: await choice(setting.split),
  };
}

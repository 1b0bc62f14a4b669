import { whyUnplayable } from "../analysis/clues.ts";
import { requireSearch } from "../engine/budget.ts";
import type { Crew } from "../engine/crew.ts";
import { inOrder, rankGuesses, type Ranking, type Planned, valueGuess } from "../engine/solver.ts";
import { type Watcher, withTree } from "../engine/solver.ts";
import { InputError, quote } from "../game/input-error.ts";
import { Lexicon } from "../game/lexicon.ts";
import { whyIllegal } from "../game/mode.ts";
import { type Position, positionAfter } from "../game/position.ts";
import { isClue, parseClue } from "../input/clue.ts";
import { fixed, show } from "../report/text.ts";
import { treeText } from "../report/tree-files.ts";
import { writeUserFile } from "./files.ts";
import type { SolveFlags } from "./flags.ts";
import { print, printJson } from "./format.ts";
import { onInterrupt } from "./interrupt.ts";
import { loadLists, requireWord } from "./lists.ts";
import { solutionJson, solutionLines } from "./solution.ts";
import { endProgress, notice, startProgress } from "./terminal.ts";
import type { Threads } from "./threads.ts";

function readQuestion(
  lexicon: Lexicon,
  args: readonly string[],
  flags: SolveFlags,
): { position: Position; word?: string } {
  const { mode } = flags;
  const bare = args.findIndex((text) => !isClue(text, lexicon));
  if (bare >= 0 && bare < args.length - 1) {
    throw new InputError(
      `${quote(args[bare])} has no colours, but only the last word may go without. Write a clue like ${lexicon.answers[0]}=${"GY".padEnd(lexicon.length, "B")}.`,
    );
  }
  const clues = (bare < 0 ? args : args.slice(0, bare)).map((text) => parseClue(text, lexicon));
  const fault = whyUnplayable(lexicon, clues, mode);
  if (fault) throw new InputError(fault);
  const position = positionAfter(lexicon, clues, mode, flags.maxGuesses);
  if (bare < 0) return { position };

  const word = requireWord(lexicon, args[bare], "The word");
  const rule = whyIllegal(lexicon, word, clues, mode);
  if (rule)
    throw new InputError(
      `${show(word)} breaks ${mode} mode: ${rule}. Choose another word, or use normal mode.`,
    );
  return { position, word };
}

async function search(
  crew: Crew,
  position: Position,
  word: string | undefined,
  top: number,
): Promise<Ranking> {
  const report = startProgress("Searching");
  const watch: Watcher = ([best], done) =>
    report(
      done,
      best &&
        `best so far ${show(best.guess)}, ${fixed(best.total! / position.candidates.length, 4)}`,
    );
  if (word === undefined) return rankGuesses(crew, position, { top, watch });
  const result = await valueGuess(crew, position, word, watch);
  return { status: result.status, ranking: [result] };
}

export async function solve(
  threads: Threads,
  args: readonly string[],
  flags: SolveFlags,
): Promise<void> {
  const { lexicon } = loadLists(flags);
  const { position, word } = readQuestion(lexicon, args, flags);
  const opening = position.clues.length === 0;
  // Only the candidates need rows in the table, so clues bring even a huge list within the budget.
  const crew = requireSearch(
    threads.crewFor(opening ? lexicon : new Lexicon({ ...lexicon, answers: position.candidates })),
  );

  threads.deadline.start(flags.timeLimit);
  onInterrupt(() => {
    notice("Interrupted: stopping at the best found so far.");
    threads.deadline.expire();
  });
  const { status, ranking: found } = await search(
    crew,
    position,
    word,
    flags.top ?? (opening ? 1 : 5),
  );
  // A best-found total is that of its tree. A proved one needs its tree only to be written.
  const planned = await crew.map(found, async (result): Promise<Planned> =>
    result.status === "best-found" ? withTree(crew, position, result) : { ...result, tree: null },
  );
  const ranking = inOrder(position, planned);
  const [best] = ranking;
  const tree =
    flags.tree === undefined || !best
      ? null
      : (best.tree ?? (await withTree(crew, position, best)).tree);
  endProgress();

  const solution = { position, status, ranking, valuing: word !== undefined };
  if (flags.json) printJson(solutionJson(solution));
  else print(solutionLines(solution));
  if (tree) writeUserFile(flags.tree!, treeText(tree));
  else if (flags.tree !== undefined) notice("There is no strategy, so no tree was written.");
}

// The commands and their flags. Each command's code is loaded only when it runs.
import { Command, CommanderError, Option } from "commander";
import { COMMANDS, DEFAULT_LOSSES, DEFAULT_OUT, DEFAULT_SEED, RANGES } from "../app/defaults.ts";
import { AMONG, OPENINGS, RANKINGS, TIME_LIMITS } from "../app/defaults.ts";
import { packageVersion } from "../node/package.ts";
import { WorkerThreads } from "../node/threads.ts";
import { listOf } from "../text/lists.ts";
import type { Action } from "./begin.ts";
import { addCommonFlags, type CheckFlags, type CommonFlags, exact, modeOption } from "./flags.ts";
import type { OpeningsFlags, ReportFlags, ReviewFlags, SolveFlags } from "./flags.ts";
import { wholeNumber } from "./flags.ts";
import { refuseFlagsKeptByNpm } from "./npm-flags.ts";
import { printText } from "./print.ts";

const EXAMPLES = {
  report: [
    ["guesswork", "the report on 560 everyday words"],
    ["guesswork report --answers daily", "for players of the daily puzzle"],
    ["guesswork report --answers club.csv --out club", "on a list of your own"],
    ["guesswork report --words adieu,stare --games mine.txt", "with your openers and games"],
    ["guesswork report --notebook mine.ts --open", "with your own strategies and questions"],
  ],
  solve: [
    ["guesswork solve", "the best opener"],
    ["guesswork solve slate", "what one opener is worth"],
    ["guesswork solve slate crony", "what a fixed opening is worth"],
    ["guesswork solve crane=BBGGB", "the best next guess (G green, Y yellow, B grey)"],
    [
      "guesswork solve crane=BBGGB --answers daily --exclude past.txt",
      "the same in today's puzzle",
    ],
    ["guesswork solve crane=00220 spilt --mode normal", "what one next guess is worth"],
  ],
  openings: [
    ["guesswork openings", "the best pairs of familiar words"],
    ["guesswork openings slate", "the best partners for one word"],
    ["guesswork openings --size 3 --by entropy --among all", "the triples that tell the most"],
  ],
  review: [
    ["guesswork review crane moist hable patch watch", "a won game"],
    ["guesswork review crane moist --answer watch", "a lost or unfinished game"],
    ["guesswork review --games mine.txt --answers daily", "a history"],
    ["guesswork review --games chat.txt", "a league, from a group chat's export"],
  ],
  check: [
    ["guesswork check tree.txt", "a strategy for the everyday list"],
    ["./my-solver | guesswork check -", "the same, from your solver's output"],
    ["guesswork check tree.txt --answers a.txt --guesses g.txt --mode hard", "for your own lists"],
  ],
};

function examples(rows: readonly string[][]): string {
  return `\nExamples:\n${rows.map(([command, about]) => `  ${command}\n      ${about}`).join("\n")}`;
}

/** The threads start first, and the command's code loads meanwhile, as each takes a while. */
async function run<Flags extends CommonFlags>(
  load: () => Promise<Action<Flags>>,
  args: readonly string[],
  flags: Flags,
): Promise<void> {
  const threads = new WorkerThreads(flags.threads, flags.memo);
  const [command, { begin }] = await Promise.all([load(), import("./begin.ts")]);
  await command(begin(threads, flags), args, flags);
}

function makeProgram(writeOut: (text: string) => void): Command {
  const program = new Command("guesswork")
    .description("Wordle analysis: openers, strategies, proved perfect play, and your own games.")
    .version(packageVersion())
    .exitOverride()
    .hook("preAction", refuseFlagsKeptByNpm)
    .configureOutput({ writeOut, outputError: () => {} })
    .addHelpText("after", examples([EXAMPLES.report[0], EXAMPLES.solve[3], EXAMPLES.review[0]]))
    .addHelpText(
      "after",
      '\nFor a command\'s flags, such as --answers, see "guesswork report --help".',
    );

  const report = program
    .command("report", { isDefault: true })
    .description("write the report (the default)")
    .option("--out <dir>", "where to write", DEFAULT_OUT)
    .option("--words <a,b,…>", "guesses whose buckets are shown")
    .option("--opener <word>", "the first guess of every strategy (default: the top by entropy)")
    .option(
      "--opening <a,b,…>",
      "a fixed opening of your own to price; may be repeated",
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .option("--seed <n>", "for the random strategy", wholeNumber(-1e15, 1e15), DEFAULT_SEED)
    .option(
      "--exact <n|all|none>",
      "top openers to give exact totals (default: 100 up to 1,000 answers, else 10)",
      exact,
    )
    .option("--games <file>", "played games to review")
    .option("--player <name>", "with --games: keep this player's games alone")
    .option(
      "--notebook <file>",
      "a JavaScript or TypeScript module of your own strategies and sections",
    )
    .option("--open", "open the page in the browser")
    .allowExcessArguments()
    .addHelpText("after", examples(EXAMPLES.report))
    .action(async (flags: ReportFlags, { args }: Command) => {
      if (args.length > 0) {
        program.error(
          `unexpected argument '${args[0]}'. The commands are ${listOf(COMMANDS)}, and a word list goes after --answers`,
        );
      }
      await run(async () => (await import("./report.ts")).reportCommand, args, flags);
    });
  addCommonFlags(report, TIME_LIMITS.report);

  const solve = program
    .command("solve")
    .description("find the best next guess, exactly")
    .argument("[clues...]", "clues such as crane=BBGGB, and then perhaps up to four words to value")
    .addOption(modeOption())
    .option(
      "--top <n>",
      "guesses to rank (default: 1 at the opening, else 5)",
      wholeNumber(...RANGES.top),
    )
    .option("--tree <file>", "write the strategy, a line for each candidate")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples(EXAMPLES.solve))
    .action((args: string[], flags: SolveFlags) =>
      run(async () => (await import("./solve.ts")).solveCommand, args, flags),
    );
  addCommonFlags(solve, TIME_LIMITS.solve);

  const openings = program
    .command("openings")
    .description("rank fixed openings, whose words are played whatever their colours")
    .argument("[words...]", "the words that every opening starts with")
    .option(
      "--size <n>",
      `words in an opening (default: ${OPENINGS.size})`,
      wholeNumber(...RANGES.size),
    )
    .addOption(
      new Option("--by <measure>", "what to rank by").choices(RANKINGS).default(OPENINGS.by),
    )
    .addOption(
      new Option("--among <words>", "which words to choose from")
        .choices(AMONG)
        .default(OPENINGS.among),
    )
    .option("--top <n>", "openings to rank", wholeNumber(...RANGES.top), OPENINGS.top)
    .option("--json", "print one JSON document")
    .addHelpText("after", examples(EXAMPLES.openings))
    .action((args: string[], flags: OpeningsFlags) =>
      run(async () => (await import("./openings.ts")).openingsCommand, args, flags),
    );
  addCommonFlags(openings, TIME_LIMITS.openings);

  const review = program
    .command("review")
    .description("show what each guess cost, and the luck of each reply")
    .argument("[words...]", "the guesses of one game")
    .option("--games <file>", "a file of played games")
    .option("--player <name>", "with --games: keep this player's games alone")
    .option("--answer <word>", "the answer of a lost or unfinished game (default: the last word)")
    .addOption(modeOption())
    .option("--json", "print one JSON document")
    .addHelpText("after", examples(EXAMPLES.review))
    .action((args: string[], flags: ReviewFlags) =>
      run(async () => (await import("./review.ts")).reviewCommand, args, flags),
    );
  addCommonFlags(review, TIME_LIMITS.review);

  const check = program
    .command("check")
    .description("check a solver's tree, and show where it falls short of perfect play")
    .argument(
      "<tree>",
      "a file, or - for stdin, with a line for each answer: its guesses, the answer last",
    )
    .argument("[clues...]", "for a tree that starts after some clues, such as crane=BBGGB")
    .addOption(modeOption())
    .option(
      "--top <n>",
      "positions to name, of those that lose most",
      wholeNumber(...RANGES.top),
      DEFAULT_LOSSES,
    )
    .option("--json", "print one JSON document")
    .addHelpText("after", examples(EXAMPLES.check))
    .action((tree: string, clues: string[], flags: CheckFlags) =>
      run(async () => (await import("./check.ts")).checkCommand, [tree, ...clues], flags),
    );
  addCommonFlags(check, TIME_LIMITS.check);

  return program;
}

/** Runs the command that the process was given, or prints the help or the version. */
export async function runProgram(): Promise<void> {
  let asked = "";
  try {
    await makeProgram((text) => (asked += text)).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError && error.exitCode === 0)) throw error;
    await printText(asked);
  }
}

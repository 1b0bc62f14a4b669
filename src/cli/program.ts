// The commands and their flags. Each command's code is loaded only when it runs.
import { Command } from "commander";
import { addCommonFlags, type CommonFlags, exact, modeOption, type ReportFlags } from "./flags.ts";
import { type ReviewFlags, type SolveFlags, wholeNumber } from "./flags.ts";
import { packageUrl, packageVersion } from "./package.ts";
import { Threads } from "./threads.ts";

const EXAMPLES = {
  report: [
    ["guesswork", "the report on 560 everyday words"],
    ["guesswork report --answers common", "for players of the daily puzzle"],
    ["guesswork report --answers club.csv --out club", "on a list of your own"],
    ["guesswork report --words adieu,stare --games mine.txt", "with your openers and games"],
  ],
  solve: [
    ["guesswork solve", "the best opener"],
    ["guesswork solve slate", "what one opener is worth"],
    ["guesswork solve crane=BBGGB", "the best next guess (G green, Y yellow, B grey)"],
    ["guesswork solve crane=00220 spilt --mode normal", "what one next guess is worth"],
  ],
  review: [
    ["guesswork review crane moist hable patch watch", "a won game"],
    ["guesswork review crane moist --answer watch", "a lost or unfinished game"],
    ["guesswork review --games mine.txt --answers common", "a history"],
  ],
};

function examples(rows: readonly string[][]): string {
  return `\nExamples:\n${rows.map(([command, about]) => `  ${command}\n      ${about}`).join("\n")}`;
}

function startThreads({ threads, memo }: CommonFlags): Threads {
  return new Threads(packageUrl("dist/worker.js"), threads, memo * 2 ** 20);
}

export function makeProgram(): Command {
  const program = new Command("guesswork")
    .description("Wordle analysis: openers, strategies, proved perfect play, and your own games.")
    .version(packageVersion())
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText("after", examples([EXAMPLES.report[0], EXAMPLES.solve[2], EXAMPLES.review[0]]))
    .addHelpText(
      "after",
      '\nFor a command\'s flags, such as --answers, see "guesswork report --help".',
    );

  const report = program
    .command("report", { isDefault: true })
    .description("write the report (the default)")
    .option("--out <dir>", "where to write", "reports")
    .option("--words <a,b,…>", "guesses whose buckets are shown")
    .option("--opener <word>", "the first guess of every strategy (default: the top by entropy)")
    .option("--seed <n>", "for the random strategy", wholeNumber(-1e15, 1e15), 1)
    .option(
      "--exact <n|all|none>",
      "top openers to give exact totals (default: 100 up to 1,000 answers, else 10)",
      exact,
    )
    .option("--games <file>", "played games to review")
    .allowExcessArguments()
    .addHelpText("after", examples(EXAMPLES.report))
    .action(async (flags: ReportFlags, { args }: Command) => {
      if (args.length > 0) {
        program.error(
          `unexpected argument '${args[0]}'. The commands are report, solve and review, and a word list goes after --answers`,
        );
      }
      const threads = startThreads(flags);
      await (await import("./report.ts")).report(threads, flags);
    });
  addCommonFlags(report, 60);

  const solve = program
    .command("solve")
    .description("find the best next guess, exactly")
    .argument("[clues...]", "clues such as crane=BBGGB, and then perhaps a word to value")
    .addOption(modeOption())
    .option("--top <n>", "guesses to rank (default: 1 at the opening, else 5)", wholeNumber(1, 1e6))
    .option("--tree <file>", "write the strategy, a line for each candidate")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples(EXAMPLES.solve))
    .action(async (args: string[], flags: SolveFlags) => {
      const threads = startThreads(flags);
      await (await import("./solve.ts")).solve(threads, args, flags);
    });
  addCommonFlags(solve, 0);

  const review = program
    .command("review")
    .description("show what each guess cost, and the luck of each reply")
    .argument("[words...]", "the guesses of one game")
    .option("--games <file>", "a file of played games")
    .option("--answer <word>", "the answer of a lost or unfinished game (default: the last word)")
    .addOption(modeOption())
    .option("--json", "print one JSON document")
    .addHelpText("after", examples(EXAMPLES.review))
    .action(async (args: string[], flags: ReviewFlags) => {
      const threads = startThreads(flags);
      await (await import("./review.ts")).review(threads, args, flags);
    });
  addCommonFlags(review, 10);

  return program;
}

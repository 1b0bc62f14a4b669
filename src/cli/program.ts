// The commands and their flags. Each command's code is loaded only when it runs.
import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError, Option } from "commander";
import {
  AMONG,
  type CommandName,
  COMMANDS,
  DEFAULT_LOSSES,
  DEFAULT_OUT,
  DEFAULT_SEED,
  OPENINGS,
  RANGES,
  RANKINGS,
  TIME_LIMITS,
  timeLimitOf,
  VARIANT_TIME_LIMIT,
} from "../app/defaults.ts";
import { InputError } from "../game/input-error.ts";
import { HOST_NAMES, type Variant, variantOf, type VariantOptions } from "../game/variant.ts";
import { userPath } from "../node/files.ts";
import { packageVersion } from "../node/package.ts";
import { WorkerThreads } from "../node/threads.ts";
import { listOf } from "../text/prose.ts";
import type { Action } from "./begin.ts";
import { EXAMPLES, examplesText } from "./examples.ts";
import {
  addCommonFlags,
  type CommonFlags,
  exact,
  listNames,
  modeFlag,
  wholeNumber,
} from "./flags.ts";
import { refuseFlagsKeptByNpm } from "./npm-flags.ts";
import { print } from "./print.ts";

const ACTIONS: Record<CommandName, () => Promise<Action<never>>> = {
  report: async () => (await import("./report.ts")).reportCommand,
  solve: async () => (await import("./solve.ts")).solveCommand,
  compare: async () => (await import("./compare.ts")).compareCommand,
  openings: async () => (await import("./openings.ts")).openingsCommand,
  difficulty: async () => (await import("./difficulty.ts")).difficultyCommand,
  review: async () => (await import("./review.ts")).reviewCommand,
  check: async () => (await import("./check.ts")).checkCommand,
};

interface Other {
  readonly load: () => Promise<Action<never>>;
  /** The command's flags that mean nothing here. */
  readonly lacks: readonly string[];
}

/** The commands that answer the other variants in a way of their own. */
const OTHERS: Partial<Record<CommandName, Partial<Record<Variant["search"], Other>>>> = {
  solve: {
    boards: {
      load: async () => (await import("./boards.ts")).solveBoardsCommand,
      lacks: ["tree", "screenshot"],
    },
    path: {
      load: async () => (await import("./adversary.ts")).adversaryCommand,
      lacks: ["tree", "screenshot", "top", "maxGuesses"],
    },
  },
  review: {
    boards: {
      load: async () => (await import("./boards.ts")).reviewBoardsCommand,
      lacks: ["games", "player", "game", "from", "to"],
    },
  },
};

/** Gives the flags the defaults of the variant, and the way to its action. */
function chooseAction(name: CommandName, command: Command): Other["load"] {
  const { boards, host, mode } = command.opts<VariantOptions>();
  const variant = variantOf({ boards, host, mode });
  const other = OTHERS[name]?.[variant.search];
  if (!other) return ACTIONS[name];
  const odd = command.options.find((flag) => {
    const key = flag.attributeName();
    return other.lacks.includes(key) && command.getOptionValueSource(key) === "cli";
  });
  const chosen = variant.host.deals ? `--boards ${boards}` : `--host ${host}`;
  if (odd) throw new InputError(`${odd.long} can't go with ${chosen}. Leave out one of them.`);
  const usual = { maxGuesses: undefined, timeLimit: timeLimitOf(name, variant) };
  for (const [key, value] of Object.entries(usual))
    if (command.getOptionValueSource(key) === "default") command.setOptionValue(key, value);
  return other.load;
}

/**
 * Node 20 spends a fifth of a short run on optimising code that is then hardly used, and on growing
 * its heap in small steps. Later versions have no such budget, and would print a complaint. The
 * search on several boards is not in the kernel, and does need optimising at once.
 */
function tuneV8({ boards = 1 }: VariantOptions): void {
  if (!process.versions.node.startsWith("20.")) return;
  setFlagsFromString("--semi-space-growth-factor=16");
  if (boards === 1) setFlagsFromString("--interrupt-budget=4000000");
}

const SETTINGS = "guesswork.json";

/** The threads start first, and the command's code loads meanwhile, as each takes a while. */
async function run(name: CommandName, command: Command): Promise<void> {
  if (existsSync(userPath(SETTINGS)))
    (await import("./settings.ts")).applySettings(command, SETTINGS);
  const load = chooseAction(name, command);
  const flags = command.opts<CommonFlags & VariantOptions>();
  tuneV8(flags);
  const threads = new WorkerThreads(flags.threads, flags.memo);
  const [action, { begin }] = await Promise.all([load(), import("./begin.ts")]);
  await action(begin(threads, flags), command.args, flags as never);
}

/** `report` is the default command, so it is the one that gets a misspelt command's name. */
function refuseArguments(report: Command): void {
  if (report.args.length === 0) return;
  report.error(
    `unexpected argument '${report.args[0]}'. The commands are ${listOf(COMMANDS)}, and a word list goes after --answers`,
  );
}

function choice(flag: string, about: string, values: readonly string[], usual: string): Option {
  return new Option(flag, about).choices(values).default(usual);
}

function addSelection(command: Command): Command {
  return command
    .option("--player <name>", "with --games: keep this player's games alone")
    .option(
      "--game <name>",
      "with --games: the game to read, as shares name it (default: Wordle, or else the commonest)",
    )
    .option(
      "--from <date>",
      "with --games: the first day or month to keep, as 2026-03-14 or 2026-03",
    )
    .option("--to <date>", "with --games: the last day or month to keep");
}

function addCommands(program: Command): void {
  const mode = modeFlag().default("normal");
  const seed = wholeNumber([-1e15, 1e15]);
  const top = wholeNumber(RANGES.top);
  const boards = wholeNumber(RANGES.boards);

  const report = program
    .command("report", { isDefault: true })
    .description("write the report (the default)")
    .option("--out <dir>", "where to write", DEFAULT_OUT)
    .option("--title <text>", "a name for both pages")
    .option("--words <a,b,…>", "guesses whose buckets are shown")
    .option("--opener <word>", "the first guess of every strategy (default: the top by entropy)")
    .option(
      "--opening <a,b,…>",
      "a fixed opening of your own to price; may be repeated",
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .option("--seed <n>", "for the random strategy and the simulated person", seed, DEFAULT_SEED)
    .option(
      "--exact <n|all|none>",
      "top openers to give exact totals (default: 100 up to 1,000 answers, else 10)",
      exact,
    )
    .option("--boards <n>", "add a section on so many boards at once, as in Quordle", boards)
    .option(
      "--games <file>",
      "played games to review: a file, a screenshot or a folder of screenshots",
    );
  addSelection(report)
    .option(
      "--notebook <file>",
      "a JavaScript or TypeScript module of your own strategies and sections",
    )
    .option("--open", "open the page in the browser")
    .allowExcessArguments()
    .hook("preAction", refuseArguments);

  program
    .command("solve")
    .description("find the best next guess, exactly")
    .argument("[clues...]", "clues such as crane=BBGGB, and then perhaps up to four words to value")
    .addOption(mode)
    .option("--top <n>", "guesses to rank (default: 1 at the opening, else 5)", top)
    .option(
      "--boards <n>",
      `play so many boards at once; a clue is then like crane=BBGGB,YBBBB (default limits: n + 5 guesses, and ${VARIANT_TIME_LIMIT} s)`,
      boards,
    )
    .addOption(
      new Option(
        "--host <host>",
        "the adversary has no answer, and keeps the largest bucket, as in Absurdle",
      ).choices(HOST_NAMES),
    )
    .option("--screenshot <file>", "take the first clues from a PNG or JPEG of the board")
    .option("--tree <file>", "write the strategy, a line for each candidate");

  program
    .command("compare")
    .description("compare openers by their guesses a game and their chance of winning")
    .argument("<words...>", "the openers")
    .option(
      "--lists <a,b,…>",
      "lists of answers, built in or files (default: that of --answers)",
      listNames,
    )
    .addOption(modeFlag("which guesses are legal; by default, both normal and hard"));

  program
    .command("openings")
    .description("rank fixed openings, whose words are played whatever their colours")
    .argument("[words...]", "the words that every opening starts with")
    .option(
      "--size <n>",
      `words in an opening (default: ${OPENINGS.size})`,
      wholeNumber(RANGES.size),
    )
    .addOption(choice("--by <measure>", "what to rank by", RANKINGS, OPENINGS.by))
    .addOption(choice("--among <words>", "which words to choose from", AMONG, OPENINGS.among))
    .option("--top <n>", "openings to rank", top, OPENINGS.top);

  program
    .command("difficulty")
    .description("rate how hard answers are for a person, hardest first")
    .argument("[words...]", "the answers to rate, on the list or not (default: every answer)")
    .option("--seed <n>", "for the simulated person's luck", seed, DEFAULT_SEED)
    .addOption(mode);

  const review = program
    .command("review")
    .description("show what each guess cost, and the luck of each reply")
    .argument("[words...]", "the guesses of one game")
    .option("--games <file>", "a file of played games, a screenshot or a folder of screenshots");
  addSelection(review)
    .option("--answer <word>", "the answer of a lost or unfinished game (default: the last word)")
    .option("--boards <n>", "for a game on so many boards; give --answer them all, as a,b", boards)
    .option("--details", "add each turn's cost, luck and bits")
    .addOption(mode);

  program
    .command("check")
    .description("check a solver's tree, and show where it falls short of perfect play")
    .argument(
      "<tree>",
      "a file, or - for stdin, with a line for each answer: its guesses, the answer last",
    )
    .argument("[clues...]", "for a tree that starts after some clues, such as crane=BBGGB")
    .addOption(mode)
    .option("--top <n>", "positions to name, of those that lose most", top, DEFAULT_LOSSES);

  for (const command of program.commands) {
    const name = command.name() as CommandName;
    if (name !== "report") command.option("--json", "print one JSON document");
    addCommonFlags(command, TIME_LIMITS[name])
      .addHelpText("after", examplesText(EXAMPLES[name]))
      .action(() => run(name, command));
  }
}

/** Runs the command that the process was given, or prints the help or the version. */
export async function runProgram(): Promise<void> {
  let help = "";
  const program = new Command("guesswork")
    .description("Wordle analysis: openers, strategies, proved perfect play, and your own games.")
    .version(packageVersion())
    .exitOverride()
    .hook("preAction", refuseFlagsKeptByNpm)
    .configureOutput({ writeOut: (text) => (help += text), outputError: () => {} })
    .addHelpText("after", examplesText([EXAMPLES.report[0], EXAMPLES.solve[3], EXAMPLES.review[0]]))
    .addHelpText(
      "after",
      '\nFor a command\'s flags, such as --answers, see "guesswork report --help".',
    );
  addCommands(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError && error.exitCode === 0)) throw error;
    await print([help.trimEnd()]);
  }
}

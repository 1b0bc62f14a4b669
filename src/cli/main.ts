#!/usr/bin/env node
// The entry point, and the one place that prints errors.
import { CommanderError } from "commander";
import { InputError } from "../game/input-error.ts";
import { explainMemory } from "../node/memory.ts";
import { say } from "../text/message.ts";
import { runProgram } from "./program.ts";
import { AS_FLAGS, endProgress, EXIT, interrupt, notice } from "./terminal.ts";

function textOf(error: unknown): string {
  if (error instanceof InputError) return say(error, AS_FLAGS);
  return error instanceof Error ? error.message : String(error);
}

function fail(error: unknown): void {
  const usage = error instanceof CommanderError;
  const message = textOf(error).replace(/\s*\n\s*/g, " ");
  const remedy = usage ? `${/[.)]$/.test(message) ? "" : "."} See --help.` : "";
  notice(`guesswork: ${message.replace(/^error: /, "")}${remedy}`);
  if (process.env.GUESSWORK_DEBUG) console.error(error);
  process.exitCode = usage || error instanceof InputError ? EXIT.badInput : EXIT.failed;
}

process.on("SIGINT", interrupt);
// `print` hears of its own failures, and a notice that can't be shown must not cost the result.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

await runProgram().catch((error) => fail(explainMemory(error)));
endProgress();
// Exiting outright spares the wait for threads to wind down, but the output must be out first.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));

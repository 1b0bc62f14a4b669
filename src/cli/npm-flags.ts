// PowerShell drops the "--" of `npm run solve -- --json`, and npm then keeps our flags for itself.
// It still passes their values on, which would be read as words.
import type { Command } from "commander";
import { InputError } from "../game/input-error.ts";
import { npmScript } from "../node/files.ts";
import { agree, listOf } from "../text/prose.ts";

export function refuseFlagsKeptByNpm(program: Command, running: Command): void {
  const script = npmScript();
  if (script === undefined) return;
  // npm leaves each in the environment: "true" if it stood alone, or else what followed its "=".
  const valueOf = (name: string): string | undefined =>
    process.env[`npm_config_${name.replaceAll("-", "_")}`];
  const kept = program.commands
    .flatMap(({ options }) => options)
    .filter((flag) => valueOf(flag.name()))
    .filter((flag) => running.getOptionValueSource(flag.attributeName()) !== "cli");
  if (kept.length === 0) return;
  const flags = [...new Set(kept.map(({ long }) => long!))];
  throw new InputError(
    `npm kept ${listOf(flags)} for itself, so ${agree(flags, "it", "they")} never reached Guesswork. Type the command again with "--" before its arguments, and keep the quotes, as PowerShell drops a bare --. Start it: npm run ${script} "--"`,
  );
}

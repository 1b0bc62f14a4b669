import { MemoryRefused } from "../engine/host/workspace.ts";

/** Adds the usual cause, and the remedy, if the error is a refusal of memory. */
export function explainMemory(error: unknown): unknown {
  if (!(error instanceof MemoryRefused)) return error;
  return new Error(
    `${error.message} Node asks for 10 GB of address space around it, which a limit such as "ulimit -v" forbids. Raise that limit, or set NODE_OPTIONS=--disable-wasm-trap-handler. If that is set already, use fewer threads or a smaller memo.`,
    { cause: error },
  );
}

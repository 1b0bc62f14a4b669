// A thread's entry point. `threads.ts` sends it a lexicon, and then jobs.
import { parentPort } from "node:worker_threads";
import { type Job, perform } from "../engine/crew.ts";
import { Kernel } from "../engine/kernel.ts";
import type { Workspace } from "../engine/workspace.ts";
import { Lexicon, type WordLists } from "../game/lexicon.ts";
import { Deadline } from "./deadline.ts";

export interface Briefing {
  readonly lists: WordLists;
  readonly workspace: Workspace;
  readonly thread: number;
  readonly deadline: Float64Array;
}

const port = parentPort!;
let kernel: Kernel;
let deadline: Deadline;

port.on("message", (message: Briefing | Job) => {
  if ("workspace" in message) {
    kernel = new Kernel(new Lexicon(message.lists), message.workspace, message.thread);
    deadline = new Deadline(message.deadline);
  } else {
    port.postMessage(perform(kernel, message, () => deadline.passed));
  }
});

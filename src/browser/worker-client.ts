import { InputError } from "../game/input-error.ts";
import { PAGE_WORKER } from "../report/page-data.ts";
import { carried } from "./files.ts";
import type { Reply, Request } from "./worker/index.ts";
import type { Methods, Setup } from "./worker/methods.ts";

export type Name = keyof Methods;
export type Input<N extends Name> = Parameters<Methods[N]>[0];
export type Output<N extends Name> = Awaited<ReturnType<Methods[N]>>;

/** A worker reserves much memory, and a new one is quick to start. */
const IDLE_MILLISECONDS = 3000;

let url: Promise<string> | undefined;

function scriptUrl(): Promise<string> {
  return (url ??= carried(PAGE_WORKER)!.then((script) =>
    URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  ));
}

/** A worker that is started when it is asked something, and ended when it has been idle a while. */
export class WorkerClient {
  readonly #setup: Setup;
  readonly #listeners = new Map<number, (reply: Reply) => void>();
  #worker: Promise<Worker> | null = null;
  #idle: number | undefined;
  #asked = 0;

  constructor({ lists, maxGuesses }: Setup) {
    this.#setup = { lists, maxGuesses };
  }

  /** Gives back a function that withdraws the request. */
  ask<N extends Name>(
    name: N,
    input: Input<N>,
    listen: (reply: Reply<Output<N>>) => void,
  ): () => void {
    const id = ++this.#asked;
    this.#listeners.set(id, listen as (reply: Reply) => void);
    clearTimeout(this.#idle);
    (this.#worker ??= this.#start()).then(
      (worker) => worker.postMessage({ id, name, input } satisfies Request),
      (error) => this.#fail(error),
    );
    return () => this.#forget(id);
  }

  /** Just the final answer. It rejects with an `InputError`, which has the worker's message. */
  request<N extends Name>(name: N, input: Input<N>): Promise<Output<N>> {
    return new Promise((resolve, reject) =>
      this.ask(name, input, ({ value, error, final }) => {
        if (error !== undefined) reject(new InputError(error));
        else if (final) resolve(value!);
      }),
    );
  }

  get isBusy(): boolean {
    return this.#listeners.size > 0;
  }

  /** A search never looks at its messages, so the only way to stop one is to end its worker. */
  stop(): void {
    this.#worker?.then((worker) => worker.terminate()).catch(() => {});
    this.#worker = null;
    this.#listeners.clear();
  }

  #forget(id: number): void {
    if (!this.#listeners.delete(id) || this.isBusy) return;
    this.#idle = window.setTimeout(() => this.stop(), IDLE_MILLISECONDS);
  }

  #fail({ message }: { message: string }): void {
    const error = `This browser couldn't run the search (${message}). Try a newer one.`;
    for (const listen of this.#listeners.values()) listen({ final: true, error });
    this.stop();
  }

  async #start(): Promise<Worker> {
    const worker = new Worker(await scriptUrl());
    worker.onmessage = ({ data }: MessageEvent<Reply & { id: number }>) => {
      const listen = this.#listeners.get(data.id);
      if (data.final) this.#forget(data.id);
      listen?.(data);
      // A kernel that has failed can't be trusted with another search.
      if (data.error !== undefined && !this.isBusy) this.stop();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event);
    };
    worker.postMessage(this.#setup);
    return worker;
  }
}

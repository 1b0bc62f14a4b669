import type { Reply, Request } from "./worker/index.ts";
import type { Methods, Setup } from "./worker/methods.ts";

/** The bundled worker's source, which the build puts in. */
declare const WORKER_SOURCE: string;

export type Name = keyof Methods;
export type Input<N extends Name> = Parameters<Methods[N]>[0];
export type Output<N extends Name> = Awaited<ReturnType<Methods[N]>>;

let url: string | undefined;

/** A worker, started when it is first asked something. */
export class WorkerClient {
  readonly #setup: Setup;
  readonly #listeners = new Map<number, (reply: Reply) => void>();
  #worker: Worker | null = null;
  #asked = 0;

  constructor({ lists, tiles, maxGuesses }: Setup) {
    this.#setup = { lists, tiles, maxGuesses };
  }

  /** Gives back a function that withdraws the request. */
  ask<N extends Name>(
    name: N,
    input: Input<N>,
    listen: (reply: Reply<Output<N>>) => void,
  ): () => void {
    const id = ++this.#asked;
    this.#listeners.set(id, listen as (reply: Reply) => void);
    (this.#worker ??= this.#start()).postMessage({ id, name, input } satisfies Request);
    return () => void this.#listeners.delete(id);
  }

  get isBusy(): boolean {
    return this.#listeners.size > 0;
  }

  /** A search never looks at its messages, so the only way to stop one is to end its worker. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#listeners.clear();
  }

  #start(): Worker {
    url ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Reply & { id: number }>) => {
      const listen = this.#listeners.get(data.id);
      if (data.final) this.#listeners.delete(data.id);
      listen?.(data);
      // A kernel that has failed can't be trusted with another search.
      if (data.error !== undefined && !this.isBusy) this.stop();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      const error = `This browser couldn't run the search (${event.message}). Try a newer one.`;
      for (const listen of this.#listeners.values()) listen({ final: true, error });
      this.stop();
    };
    worker.postMessage(this.#setup);
    return worker;
  }
}

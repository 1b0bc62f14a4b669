// A worker's entry point. `../worker-client.ts` sends it its setup, and then requests.
import { InputError } from "../../game/input-error.ts";
import { IN_PAGE } from "../../report/wording.ts";
import { type Remedy, say } from "../../text/message.ts";
import { Methods, type Setup, type Tell } from "./methods.ts";

export interface Request {
  readonly id: number;
  readonly name: keyof Methods;
  readonly input: unknown;
}

export interface Reply<T = unknown> {
  readonly value?: T;
  /** Until this is true, `value` is only the best so far. */
  readonly final: boolean;
  readonly done?: number;
  readonly error?: string;
  /** What would mend the error. */
  readonly remedy?: Remedy;
}

/** Often enough to look alive, and seldom enough not to keep the page busy. */
const TELL_MILLISECONDS = 60;

let methods: Methods;

async function answer({ id, name, input }: Request): Promise<void> {
  const reply = (content: Reply): void => self.postMessage({ id, ...content });
  let next = 0;
  const tell: Tell<unknown> = (value, done) => {
    if (done !== undefined && Date.now() < next) return;
    next = Date.now() + TELL_MILLISECONDS;
    reply({ value, done, final: false });
  };
  try {
    reply({ value: await methods[name](input as never, tell), final: true });
  } catch (error) {
    reply({
      error: error instanceof InputError ? say(error, IN_PAGE) : (error as Error).message,
      remedy: (error as InputError).remedy,
      final: true,
    });
  }
}

self.onmessage = ({ data }: MessageEvent<Setup | Request>) => {
  if ("lists" in data) methods = new Methods(data);
  else void answer(data);
};

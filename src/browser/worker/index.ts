// A worker's entry point. `../oracle.ts` sends it a briefing, and then questions.
import { type Briefing, Questions, type Tell } from "./questions.ts";

export interface Question {
  readonly id: number;
  readonly name: keyof Questions;
  readonly input: unknown;
}

export interface Reply<T = unknown> {
  readonly value?: T;
  /** Until this is true, `value` is only the best so far. */
  readonly final: boolean;
  readonly done?: number;
  readonly error?: string;
}

/** Often enough to look alive, and seldom enough not to keep the page busy. */
const TELL_MILLISECONDS = 60;

let questions: Questions;

async function answer({ id, name, input }: Question): Promise<void> {
  const reply = (content: Reply): void => self.postMessage({ id, ...content });
  let next = 0;
  const tell: Tell<unknown> = (value, done) => {
    if (done !== undefined && Date.now() < next) return;
    next = Date.now() + TELL_MILLISECONDS;
    reply({ value, done, final: false });
  };
  try {
    reply({ value: await questions[name](input as never, tell), final: true });
  } catch (error) {
    reply({ error: (error as Error).message, final: true });
  }
}

self.onmessage = ({ data }: MessageEvent<Briefing | Question>) => {
  if ("lists" in data) questions = new Questions(data);
  else void answer(data);
};

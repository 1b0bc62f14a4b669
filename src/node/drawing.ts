import { once } from "node:events";
import type { Context } from "../app/context.ts";
import type { PageTools } from "../report/template.tsx";
import { startWorker } from "./threads.ts";

type Draw = PageTools["draw"];

/** Lends a thread that draws charts. On the main thread, Vega would keep the search waiting for jobs. */
export async function withDrawing<T>(
  context: Context,
  work: (draw: Draw) => Promise<T>,
): Promise<T> {
  const worker = context.startThread(() => startWorker("dist/drawing-worker.js"));
  const waiting = new Map<string, (svg: string) => void>();
  worker.on("message", ([id, svg]) => waiting.get(id)!(svg));
  const failure = once(worker, "error").then(([error]) => Promise.reject(error));
  const draw: Draw = (id, json) =>
    new Promise((resolve) => {
      waiting.set(id, resolve);
      worker.postMessage([id, json]);
    });
  try {
    return await Promise.race([work(draw), failure]);
  } finally {
    await worker.terminate();
  }
}

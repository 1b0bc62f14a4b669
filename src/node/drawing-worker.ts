// The entry point of the thread that draws a report's charts. `drawing.ts` sends them one by one.
import { parentPort } from "node:worker_threads";
import { drawChart } from "../report/charts/draw.ts";

const port = parentPort!;

port.on("message", async ([id, json]: [string, string]) =>
  port.postMessage([id, await drawChart({ id, spec: JSON.parse(json) })]),
);

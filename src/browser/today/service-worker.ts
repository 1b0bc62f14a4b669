// Serves today.html from the network while that is quick, and otherwise from the last copy.
import { TODAY } from "../../report/manifest.ts";

/** The little of a service worker's scope that is used here. TypeScript's DOM library lacks it. */
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const CACHE = "guesswork-today";
const PATIENCE_MILLISECONDS = 1500;

/** The site's page as it is now, which becomes the copy. */
async function refresh(): Promise<Response> {
  const response = await fetch(TODAY.page, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The site answered ${response.status}.`);
  // Some hosts redirect to an address without ".html", and a browser won't show such a response.
  const page = new Response(await response.blob());
  await (await caches.open(CACHE)).put(TODAY.page, page.clone());
  return page;
}

async function freshOrCopy(fresh: Promise<Response>, request: Request): Promise<Response> {
  const copy = await (await caches.open(CACHE)).match(TODAY.page);
  if (!copy) return fresh.catch(() => fetch(request));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

self.addEventListener("install", (event) =>
  event.waitUntil(refresh().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode !== "navigate" || !/\/today(\.html)?$/.test(new URL(url).pathname)) return;
  const fresh = refresh();
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrCopy(fresh, event.request));
});

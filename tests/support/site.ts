import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** A static host on loopback. With `redirects`, it drops ".html" from addresses, as some do. */
export async function serve(folder, { redirects = false } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/^\/site/, "");
    if (redirects && path.endsWith(".html"))
      return response.writeHead(308, { location: `/site${path.slice(0, -5)}` }).end();
    const file = join(folder, extname(path) ? path : `${path}.html`);
    const content = await readFile(file).catch(() => null);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, {
      "content-type": type,
      "cache-control": "max-age=600",
    });
    response.end(content ?? "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/site/`,
    stop: () => (server.close(), server.closeAllConnections()),
  };
}

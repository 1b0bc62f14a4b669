// Firefox and WebKit, as Debian has them. Each gives `visit`, `run` and `close`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath } from "../../scripts/chromium.ts";

export const FIREFOX = onPath(["firefox-esr", "firefox"]);
export const WEBKIT = onPath(["xvfb-run"]) && onPath(["WebKitWebDriver"]);

export async function launchFirefox() {
  if (!FIREFOX) throw new Error("Firefox was not found. Install firefox-esr.");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    run: (source) => page.evaluate(source),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  if (!WEBKIT) throw new Error("WebKit was not found. Install webkit2gtk-driver, xvfb and xauth.");
  const port = await freePort();
  // In a group of its own, so that the X server and the browser can be ended with it.
  const driver = spawn("xvfb-run", ["-a", WEBKIT, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const close = () => process.kill(-driver.pid);
  const ask = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let i = 0; i < 300 && !(await ask("status").catch(() => null)); i++) await setTimeout(200);
    const { sessionId } = await ask("session", {
      capabilities: { alwaysMatch: { timeouts: { script: 150_000 } } },
    });
    return {
      visit: (url) => ask(`session/${sessionId}/url`, { url }),
      run: (source) =>
        ask(`session/${sessionId}/execute/sync`, { script: `return ${source}`, args: [] }),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, expect } from "vitest";

export const CLI = resolve("dist/cli.js");

/** `onStart` gets the child process. */
export function execute(command, args, { onStart, ...options } = {}) {
  return new Promise((done) => {
    const child = spawn(command, args, options);
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    }
    child.on("close", (status, signal) => done({ status, ...(signal && { signal }), ...output }));
    onStart?.(child);
  });
}

export const run = (args, options) => execute(process.execPath, [CLI, ...args], options);

export async function succeed(args, options) {
  const result = await run(args, options);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

export const json = async (...args) => JSON.parse((await succeed([...args, "--json"])).stdout);

/** A folder that is removed after the file's tests, and a way to write files in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "guesswork-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (...names) => join(folder, ...names);
  const write = (name, content) => {
    writeFileSync(path(name), Array.isArray(content) ? content.join("\n") : content);
    return path(name);
  };
  return { folder, path, write };
}

export const readCsv = (out, name) =>
  parse(readFileSync(join(out, "csv", `${name}.csv`)), { columns: true, bom: true });

export const readPaths = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));

/** Every file under a folder, by path. */
export const snapshot = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(folder, file), readFileSync(file, "utf8")]),
  );

import { statSync, symlinkSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { isSameFile } from "../src/node/destination.ts";
import { scratch } from "./support/cli.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, statSync: vi.fn(fs.statSync) };
});

const { path, write } = scratch();
const [tree, list, link] = [write("tree.txt", "a"), write("list.txt", "b"), path("link.txt")];
symlinkSync(list, link);

it.each([
  ["too large for a double", (file) => 2n ** 60n + BigInt(file === tree)],
  ["all 0", () => 0n],
])("tells files apart on a disk whose file numbers are %s", (_, numberOf) => {
  vi.mocked(statSync).mockImplementation((file, { bigint }) =>
    bigint ? { dev: 1n, ino: numberOf(file) } : { dev: 1, ino: Number(numberOf(file)) },
  );
  expect([isSameFile(tree, list), isSameFile(link, list)]).toEqual([false, true]);
});

import { execFile } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";

const CELL_SIZES = [1, 2, 4];

/** In a process of its own: the three run side by side, and no TypeScript loader slows them. */
async function compile(cellBytes: number): Promise<string> {
  const out = `build/kernel-${cellBytes}.wasm`;
  await promisify(execFile)(process.execPath, [
    ...["node_modules/assemblyscript/bin/asc.js", "src/engine/kernel/index.ts", "--outFile", out],
    ...["-O3", "--noAssert", "--enable", "simd,threads", "--runtime", "stub"],
    ...["--use", `CELL_BYTES=${cellBytes}`, "--use", "abort="],
    ...["--importMemory", "--sharedMemory", "--maximumMemory", "65536"],
    // Neither applies: addresses are 32-bit, and no vector leaves the kernel.
    ...["--disableWarning", "112", "--disableWarning", "201"],
    // Keeps the functions' names, for a profiler. The code is optimised all the same.
    "--debug",
  ]);
  return readFile(out, "base64");
}

/** Compiles the kernel for each cell size, into the module behind `#kernel-binaries`. */
export async function buildKernel(): Promise<void> {
  await mkdir("build", { recursive: true });
  const binaries = await Promise.all(CELL_SIZES.map(async (size) => [size, await compile(size)]));
  const source = `export const BINARIES = ${JSON.stringify(Object.fromEntries(binaries))};\n`;
  await writeFile("build/kernel-binaries.js", source);
}

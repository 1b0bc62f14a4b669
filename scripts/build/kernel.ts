import { mkdir, writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

async function compile(cellBytes: number): Promise<string> {
  let binary = "";
  const { error, stderr } = await asc.main(
    [
      ...["src/engine/kernel/index.ts", "--outFile", "kernel.wasm", "-O3", "--noAssert"],
      ...["--use", `CELL_BYTES=${cellBytes}`, "--use", "abort=", "--enable", "simd,threads"],
      ...["--runtime", "stub", "--importMemory", "--sharedMemory", "--maximumMemory", "65536"],
      // Neither applies: addresses are 32-bit, and no vector leaves the kernel.
      ...["--disableWarning", "112", "--disableWarning", "201"],
      // Names let a profiler say which function is hot.
      ...(process.env.KERNEL_NAMES ? ["--debug"] : []),
    ],
    {
      writeFile(name: string, contents: Uint8Array | string): void {
        if (name.endsWith(".wasm")) binary = Buffer.from(contents).toString("base64");
      },
    },
  );
  if (error) throw new Error(`The kernel does not compile:\n${stderr.toString()}`);
  return binary;
}

/** Compiles the kernel for each cell size, into the module behind `#kernel-binaries`. */
export async function buildKernel(): Promise<void> {
  const binaries = { 1: await compile(1), 2: await compile(2), 4: await compile(4) };
  await mkdir("build", { recursive: true });
  await writeFile(
    "build/kernel-binaries.js",
    `export const BINARIES = ${JSON.stringify(binaries)};\n`,
  );
}

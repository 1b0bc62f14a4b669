/** The compiled kernel in base 64, by cell size. `scripts/build.ts` writes the module. */
export const BINARIES: Readonly<Record<1 | 2 | 4, string>>;

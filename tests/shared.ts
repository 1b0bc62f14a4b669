import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Samples and published lists that are kept beside the repository, not in it. */
export const SHARED: string = fileURLToPath(new URL("../../shared", import.meta.url));

/** Tests that read that folder are skipped without it. */
export const hasShared: boolean = existsSync(SHARED);

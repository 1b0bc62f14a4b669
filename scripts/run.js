// `npm run report` and the other commands, built afresh if the source has changed.
import { ensureBuilt } from "./build/stale.js";

ensureBuilt();
await import("../dist/cli.js");

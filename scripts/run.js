// `npm run report`, `solve` and `review`: the command, built afresh if the source has changed.
import { ensureBuilt } from "./build/stale.js";

ensureBuilt();
await import("../dist/cli.js");

// What npm runs after an install and before a pack.
import { ensureBuilt } from "./build/stale.js";

ensureBuilt();

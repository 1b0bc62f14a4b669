// Versioned values in the browser's storage. docs/reference/outputs.md has the formats.
import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";

/** `sessionStorage` is for what must outlast a reload, but belongs to one tab. */
type Area = "localStorage" | "sessionStorage";

/** By key, the values that couldn't be saved. They are kept for as long as the page is open. */
const unsaved: Record<Area, Map<string, object>> = {
  localStorage: new Map(),
  sessionStorage: new Map(),
};

/** Each hears the key that has changed, or null if any may have. */
const watchers = new Set<(key: string | null) => void>();

function announce(key: string | null): void {
  for (const watcher of [...watchers]) watcher(key);
}

/** Has the watchers hear of other tabs' changes too. */
export function followOtherTabs(): void {
  window.addEventListener("storage", ({ key }) => announce(key));
  // A page that Back brings out of the browser's cache has missed those events.
  window.addEventListener("pageshow", ({ persisted }) => persisted && announce(null));
}

/** Hears of each change to the keys that start so. Gives back a function that ends this. */
export function watch(prefix: string, hear: () => void): () => void {
  const watcher = (key: string | null): void => void ((key ?? prefix).startsWith(prefix) && hear());
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** Draws a component again when a key that starts so has changed. */
export function useStorage(prefix: string | undefined): void {
  const [, redraw] = useReducer<number, void>((drawn) => drawn + 1, 0);
  useLayoutEffect(() => (prefix === undefined ? undefined : watch(prefix, redraw)), [prefix]);
}

/** Hears of another tab's change to a key, but not of this tab's own. */
export function useOtherTabs(key: string, hear: () => void): void {
  useEffect(() => {
    const follow = (event: StorageEvent): void => void (event.key === key && hear());
    window.addEventListener("storage", follow);
    return () => window.removeEventListener("storage", follow);
  }, [key]);
}

/** Null if storage is blocked or full. */
function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** How many values for local storage, with keys that start so, couldn't be saved. */
export function unsavedFrom(prefix: string): number {
  return [...unsaved.localStorage.keys()].filter((key) => key.startsWith(prefix)).length;
}

/** The keys in local storage that start so, saved or not. */
export function keysFrom(prefix: string): string[] {
  const saved = attempt(() => Object.keys(localStorage)) ?? [];
  const keys = new Set([...saved, ...unsaved.localStorage.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

export class Stored<T extends object> {
  readonly key: string;
  readonly #version: number;
  readonly #area: Area;

  constructor(key: string, version: number, area: Area = "localStorage") {
    this.key = key;
    this.#version = version;
    this.#area = area;
  }

  /** Reads afresh, as another tab may have written. The caller must check every field. */
  read(): Partial<T> {
    const found = this.#found();
    return unsaved[this.#area].get(this.key) ?? (found?.version === this.#version ? found : {});
  }

  write(value: T): void {
    unsaved[this.#area].set(this.key, value);
    if (this.#isWritable()) {
      attempt(() => {
        const text = JSON.stringify({ version: this.#version, ...value });
        globalThis[this.#area].setItem(this.key, text);
        unsaved[this.#area].delete(this.key);
      });
    }
    announce(this.key);
  }

  remove(): void {
    unsaved[this.#area].delete(this.key);
    if (this.#isWritable()) globalThis[this.#area].removeItem(this.key);
    announce(this.key);
  }

  /** Whether the value outlasts the page. */
  get isKept(): boolean {
    return !unsaved[this.#area].has(this.key) && this.#isWritable();
  }

  /** A later release's value is not ours to overwrite. */
  #isWritable(): boolean {
    const found = this.#found();
    return found !== null && !(Number(found.version) > this.#version);
  }

  /** Null if storage is blocked, and empty if the value is missing or damaged. */
  #found(): Partial<T & { version: number }> | null {
    const text = attempt(() => globalThis[this.#area].getItem(this.key) ?? "{}");
    return text === null ? null : Object(attempt(() => JSON.parse(text)));
  }
}

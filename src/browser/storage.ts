/** A function, because merely naming `localStorage` throws where it is blocked. */
export type Store = () => Pick<Storage, "getItem" | "setItem">;

/**
 * A versioned value in local storage; docs/reference/outputs.md has the formats. One that can't be saved is
 * kept for as long as the page is open.
 */
export class Stored<T extends object> {
  readonly key: string;
  readonly #version: number;
  readonly #store: Store;
  #unsaved: T | undefined;

  constructor(key: string, version: number, store: Store = () => localStorage) {
    this.key = key;
    this.#version = version;
    this.#store = store;
  }

  /** Reads afresh, as another tab may have written. The caller must check every field. */
  read(): Partial<T> {
    const found = this.#found();
    return this.#unsaved ?? (found?.version === this.#version ? found : {});
  }

  write(value: T): void {
    this.#unsaved = value;
    if (!this.#isWritable()) return;
    try {
      this.#store().setItem(this.key, JSON.stringify({ version: this.#version, ...value }));
      this.#unsaved = undefined;
    } catch {
      // Storage is full.
    }
  }

  /** Whether the value outlasts the page. */
  get isKept(): boolean {
    return !this.#unsaved && this.#isWritable();
  }

  /** A later release's value is not ours to overwrite. */
  #isWritable(): boolean {
    const found = this.#found();
    return found !== null && !(Number(found.version) > this.#version);
  }

  /** Null if storage is blocked, and empty if the value is missing or damaged. */
  #found(): Partial<T & { version: number }> | null {
    try {
      return Object(JSON.parse(this.#store().getItem(this.key) ?? "{}"));
    } catch (error) {
      return error instanceof SyntaxError ? {} : null;
    }
  }
}

/** By key, the values that couldn't be saved. They are kept for as long as the page is open. */
const unsaved = new Map<string, object>();

/** A versioned value in local storage. docs/reference/outputs.md has the formats. */
export class Stored<T extends object> {
  readonly key: string;
  readonly #version: number;

  constructor(key: string, version: number) {
    this.key = key;
    this.#version = version;
  }

  /** Reads afresh, as another tab may have written. The caller must check every field. */
  read(): Partial<T> {
    const found = this.#found();
    return unsaved.get(this.key) ?? (found?.version === this.#version ? found : {});
  }

  write(value: T): void {
    unsaved.set(this.key, value);
    if (!this.#isWritable()) return;
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: this.#version, ...value }));
      unsaved.delete(this.key);
    } catch {
      // Storage is full.
    }
  }

  /** Whether the value outlasts the page. */
  get isKept(): boolean {
    return !unsaved.has(this.key) && this.#isWritable();
  }

  /** A later release's value is not ours to overwrite. */
  #isWritable(): boolean {
    const found = this.#found();
    return found !== null && !(Number(found.version) > this.#version);
  }

  /** Null if storage is blocked, and empty if the value is missing or damaged. */
  #found(): Partial<T & { version: number }> | null {
    try {
      return Object(JSON.parse(localStorage.getItem(this.key) ?? "{}"));
    } catch (error) {
      return error instanceof SyntaxError ? {} : null;
    }
  }
}

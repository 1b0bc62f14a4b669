// Versioned values in local storage. docs/outputs.md has their formats.

/** A function, because merely naming `localStorage` throws where it is blocked. */
export type Store = () => Pick<Storage, "getItem" | "setItem">;

export interface Versioned {
  readonly version: number;
}

/** Nothing in it can be trusted. Null if there is none, or storage is blocked. */
export function readStored<T>(store: Store, key: string): Partial<T & Versioned> | null {
  try {
    return JSON.parse(store().getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether it was saved. What a later release stored is not ours to overwrite. */
export function writeStored<T extends Versioned>(store: Store, key: string, value: T): boolean {
  if (Number(readStored(store, key)?.version) > value.version) return false;
  try {
    store().setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

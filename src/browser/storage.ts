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

/** False if storage is blocked, or has a later release's value, which is not ours to overwrite. */
export function isWritable(store: Store, key: string, version: number): boolean {
  try {
    store().getItem(key);
  } catch {
    return false;
  }
  return !(Number(readStored(store, key)?.version) > version);
}

/** Says whether it was saved. */
export function writeStored<T extends Versioned>(store: Store, key: string, value: T): boolean {
  if (!isWritable(store, key, value.version)) return false;
  try {
    store().setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

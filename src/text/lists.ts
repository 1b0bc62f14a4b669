// Lists as prose shows them.
import { whole } from "./numbers.ts";

/** Made when first needed, as loading a locale would slow the start of every command. */
let joined: Intl.ListFormat | undefined;

/** "A, B and C", or "A, B and 7 more" where the items are only the first of a larger total. */
export function someOf(items: readonly string[], total: number): string {
  const rest = total > items.length ? [`${whole(total - items.length)} more`] : [];
  return (joined ??= new Intl.ListFormat("en-GB")).format([...items, ...rest]);
}

/** "A, B and C", cut short after `most` unless that would leave out just one. */
export function listOf(items: readonly string[], most: number = Infinity): string {
  return someOf(items.length > most + 1 ? items.slice(0, most) : items, items.length);
}

/** The singular or plural verb that agrees with a list. */
export function agree(items: readonly unknown[], one: string, many: string): string {
  return items.length === 1 ? one : many;
}

import { today } from "../kept-games.ts";

/** "Sat 14 Mar", with the year if it is not this one. */
export function dayText(date: string): string {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const parts = { weekday: "short", day: "numeric", month: "short", year } as const;
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** In ems, a little generous for Arial. The first that matches counts. */
const WIDTHS: readonly [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ijlftrI.,:;'!|() -]/, 0.34],
  [/[mwMW%]/, 0.92],
  [/\p{Lu}/u, 0.72],
  [/[\0-\u08ff\u2000-\u22ff]/, 0.58],
  [/[^]/, 1.1],
];

/** An estimate in pixels, which is the same on every machine. */
export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const character of text) ems += WIDTHS.find(([kind]) => kind.test(character))![1];
  return ems * fontSize;
}

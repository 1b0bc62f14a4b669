/** A field's name in CSV and JSON: `largestBucket` is `largest_bucket`. Other text is left alone. */
export function snakeCase(field: string): string {
  return /^[a-z][a-zA-Z\d]*$/.test(field)
    ? field.replace(/[A-Z]+/g, (capitals) => `_${capitals.toLowerCase()}`)
    : field;
}

/** To start a sentence or a heading. Words of a list get their capitals from a speller instead. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

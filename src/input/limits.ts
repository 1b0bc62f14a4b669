export const MAX_FILE_BYTES: number = 64 * 1024 * 1024;

/** The deepest nesting of brackets in JSON or source. */
export const MAX_DEPTH = 64;

/** The most values in JSON or source, which bounds their memory. No list of words has so many. */
export const MAX_VALUES = 12_000_000;

/** The longest history, in lines, chatter included. */
export const MAX_HISTORY_LINES = 1_000_000;

/** Units are UTF-16 code units, as `length` counts them. */
export const MAX_HISTORY_LINE_UNITS = 4000;

/** No game that a person records has more guesses. */
export const MAX_TURNS = 20;

/** Twelve of the longest emoji fit. Longer text is never split into tiles, which is quadratic. */
export const MAX_WORD_UNITS = 200;

/** An 8K screen has 33 million. */
export const MAX_PIXELS = 40_000_000;

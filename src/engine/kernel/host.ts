// What the host gives each instance: sizes, and addresses in the memory that all threads share.
// `../host/layout.ts` fills these in and describes each region.

export declare const LENGTH: i32;
export declare const ALPHABET: i32;
export declare const WORDS: i32;
export declare const ANSWERS: i32;
export declare const PATTERNS: i32;
/** 0 if every answer weighs 1. */
export declare const WEIGHTED: i32;

export declare const LETTERS: usize;
export declare const ANSWER_WORDS: usize;
export declare const WORD_ANSWERS: usize;
export declare const WEIGHTS: usize;
export declare const X_LOG_X: usize;
export declare const X_LOG_X_COUNT: i32;
export declare const TILES: usize;
export declare const TILE_KINDS: usize;
export declare const TILE_CODES: usize;
export declare const TERMS: usize;
export declare const FEATURES: usize;
export declare const FEATURE_WORDS: usize;
export declare const BITSET_BYTES: usize;
export declare const TABLE: usize;
export declare const TABLE_STRIDE: usize;
/** The table's columns for the answers alone, or 0 if there is no such copy. */
export declare const ANSWER_TABLE: usize;
export declare const ROW_READY: usize;
export declare const MEMO: usize;
export declare const MEMO_SHARDS: u32;
export declare const SHARD_BYTES: usize;

export declare const STACK_START: usize;
export declare const STACK_END: usize;

/** May throw to abandon a search. That is safe, as nothing half-proved is ever in the memo. */
export declare function poll(): void;

/** Throws. The instance must not be used again. */
export declare function outOfStack(): void;

/** Throws, as a total has outgrown its 32 bits. */
export declare function tooLarge(): void;

/** What X_LOG_X would hold, for a weight beyond its end. */
export declare function xLogX(x: i32): f64;

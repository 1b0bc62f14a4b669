/** The moment at which exact search must stop, in milliseconds. Shared, so a busy thread sees it change. */
export type DeadlineCell = Float64Array;

export function hasPassed(cell: DeadlineCell): boolean {
  return Date.now() >= cell[0];
}

/** A time limit. Its clock starts with the first exact search. */
export class Deadline {
  /** A page opened from disk has no shared buffers, and no other thread to share one with. */
  readonly cell: DeadlineCell = new Float64Array(
    new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(8),
  ).fill(Infinity);
  /** 0 is no limit. */
  readonly seconds: number;
  /** Whether it has cut any search short. */
  reached: boolean = false;

  constructor(seconds: number = 0) {
    this.seconds = seconds;
  }

  /** Starting it again changes nothing. */
  start(): void {
    if (this.seconds > 0) this.cell[0] = Math.min(this.cell[0], Date.now() + this.seconds * 1000);
  }

  expire(): void {
    this.cell[0] = 0;
  }
}

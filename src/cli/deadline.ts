/** When exact search must stop. It lives in shared memory, so a busy worker sees it change. */
export class Deadline {
  readonly cell: Float64Array;

  constructor(cell?: Float64Array) {
    this.cell = cell ?? new Float64Array(new SharedArrayBuffer(8)).fill(Infinity);
  }

  get passed(): boolean {
    return Date.now() >= this.cell[0];
  }

  /** Starts the clock; 0 is no limit. */
  start(seconds: number): void {
    if (seconds > 0) this.cell[0] = Math.min(this.cell[0], Date.now() + seconds * 1000);
  }

  expire(): void {
    this.cell[0] = 0;
  }
}

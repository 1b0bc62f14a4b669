/** When a search must stop, in milliseconds. It is plain data, to be posted with a job. */
export interface StopTime {
  /** For all exact search. Shared, so that a busy thread sees it change. */
  readonly cell: Float64Array;
  /** For this part of the search alone. */
  readonly end: number;
}

export function hasPassed({ cell, end }: StopTime): boolean {
  return Date.now() >= Math.min(cell[0], end);
}

/** A time limit. Its clock starts with the first exact search. */
export class Deadline {
  /** 0 is no limit. */
  readonly seconds: number;
  /** Whether it has cut any search short. */
  reached: boolean = false;

  #time: StopTime = {
    // A page opened from disk has no shared buffers, and no other thread to share one with.
    cell: new Float64Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(8)).fill(Infinity),
    end: Infinity,
  };
  #whole: Deadline | null = null;

  constructor(seconds: number = 0) {
    this.seconds = seconds;
  }

  get time(): StopTime {
    return this.#time;
  }

  /** Starting it again changes nothing. */
  start(): void {
    const { cell } = this.#time;
    if (this.seconds > 0) cell[0] = Math.min(cell[0], Date.now() + this.seconds * 1000);
  }

  expire(): void {
    this.#time.cell[0] = 0;
  }

  /** Notes that a search was cut short. */
  reach(): void {
    this.reached = true;
    if (this.#whole && hasPassed(this.#whole.time)) this.#whole.reach();
  }

  /** A deadline for some of the work: a share of the time that is left, up to so many seconds. */
  part(share: number, seconds: number = Infinity): Deadline {
    const { cell, end } = this.#time;
    const now = Date.now();
    const left = Math.min(cell[0], end) - now;
    const part = new Deadline(this.seconds);
    part.#time = { cell, end: Math.min(end, now + share * left, now + seconds * 1000) };
    part.#whole = this;
    part.reached = this.reached;
    return part;
  }
}

/** When a search must stop, in milliseconds. It is plain data, to be posted with a job. */
export interface StopTime {
  /** The time limit. It is shared memory, so that a busy thread sees it change. */
  readonly cell: Float64Array;
  /** How long this work may go on past that. */
  readonly grace: number;
  /** An earlier end, for this work alone. */
  readonly end: number;
}

function endOf({ cell, grace, end }: StopTime): number {
  return Math.min(cell[0] + grace, end);
}

export function hasPassed(time: StopTime): boolean {
  return Date.now() >= endOf(time);
}

/** The grace, as a share of the time limit. */
const GRACE = 0.1;

/** A time limit. Its clock starts with the first exact search. */
export class Deadline {
  /** 0 is no limit. */
  readonly seconds: number;
  /** Whether it has cut any search short. */
  reached: boolean = false;

  #time: StopTime = {
    // A page opened from disk has no shared buffers, and no other thread to share one with.
    cell: new Float64Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(8)).fill(Infinity),
    grace: 0,
    end: Infinity,
  };
  #parent: Deadline | null = null;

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

  /** Notes that a search was cut short, here and in each parent whose own time is up. */
  reach(): void {
    this.reached = true;
    for (let parent = this.#parent; parent; parent = parent.#parent) {
      parent.reached ||= hasPassed(parent.time);
    }
  }

  /** A deadline halfway between now and this one. */
  halfway(): Deadline {
    const child = this.#child({ end: (Date.now() + endOf(this.#time)) / 2 });
    child.reached = this.reached;
    return child;
  }

  /** A deadline a little past the time limit. */
  withGrace(): Deadline {
    return this.#child({ grace: GRACE * this.seconds * 1000, end: Infinity });
  }

  #child(changes: Partial<StopTime>): Deadline {
    const child = new Deadline(this.seconds);
    child.#time = { ...this.#time, ...changes };
    child.#parent = this;
    return child;
  }
}

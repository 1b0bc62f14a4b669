// Each thread's own scratch memory. The language's allocator is never used: threads would share it.
import { outOfStack, STACK_END, STACK_START } from "./host";

let top: usize = STACK_START;

export function allocate(bytes: usize): usize {
  const start = top;
  const rounded = (bytes + 15) & ~15;
  if (rounded > STACK_END - start) outOfStack();
  top = start + rounded;
  return start;
}

export function allocateZeroed(bytes: usize): usize {
  const start = allocate(bytes);
  memory.fill(start, 0, top - start);
  return start;
}

/** Allocates an object whose fields are all zero. */
export function create<T>(): T {
  const start = allocate(offsetof<T>());
  for (let i: usize = 0; i < offsetof<T>(); i += 16) v128.store(start + i, i32x4(0, 0, 0, 0));
  return changetype<T>(start);
}

/** Starts on a cache line. */
export function allocateAligned(bytes: usize): usize {
  return (allocate(bytes + 48) + 63) & ~63;
}

export function room(): usize {
  return STACK_END - top;
}

export function mark(): usize {
  return top;
}

/** Frees all that was allocated since the mark. */
export function release(marked: usize): void {
  top = marked;
}

/** Element `i` of an array of 32-bit integers. */
export function at(array: usize, i: i32): i32 {
  return load<i32>(array + (i << 2));
}

export function put(array: usize, i: i32, value: i32): void {
  store<i32>(array + (i << 2), value);
}

export function increase(array: usize, i: i32, by: i32): void {
  put(array, i, at(array, i) + by);
}

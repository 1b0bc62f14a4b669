// A cell holds one letter or one pattern. The kernel is built three times, for cells of 1, 2 and
// 4 bytes, and the compiler folds these branches away.

// @ts-expect-error The build defines it.
export const CELL: i32 = CELL_BYTES;
export const LANES: i32 = 16 / CELL;

export function cellAt(row: usize, i: i32): i32 {
  if (CELL == 1) return load<u8>(row + i);
  if (CELL == 2) return load<u16>(row + (i << 1));
  return load<i32>(row + (i << 2));
}

export function setCell(row: usize, i: i32, value: i32): void {
  if (CELL == 1) store<u8>(row + i, value);
  else if (CELL == 2) store<u16>(row + (i << 1), value);
  else store<i32>(row + (i << 2), value);
}

export function splat(value: i32): v128 {
  if (CELL == 1) return i8x16.splat(<i8>value);
  if (CELL == 2) return i16x8.splat(<i16>value);
  return i32x4.splat(value);
}

/** Like every comparison, gives -1 in the lanes where it holds. */
export function equal(a: v128, b: v128): v128 {
  if (CELL == 1) return i8x16.eq(a, b);
  if (CELL == 2) return i16x8.eq(a, b);
  return i32x4.eq(a, b);
}

/** Signed. */
export function greater(a: v128, b: v128): v128 {
  if (CELL == 1) return i8x16.gt_s(a, b);
  if (CELL == 2) return i16x8.gt_s(a, b);
  return i32x4.gt_s(a, b);
}

export function add(a: v128, b: v128): v128 {
  if (CELL == 1) return i8x16.add(a, b);
  if (CELL == 2) return i16x8.add(a, b);
  return i32x4.add(a, b);
}

/** Signed. A one-byte lane stops at its least value, so that once negative it stays negative. */
export function addSaturating(a: v128, b: v128): v128 {
  return CELL == 1 ? i8x16.add_sat_s(a, b) : add(a, b);
}

/** A mask with a bit set for each lane that is negative. */
export function signs(a: v128): i32 {
  if (CELL == 1) return i8x16.bitmask(a);
  if (CELL == 2) return i16x8.bitmask(a);
  return i32x4.bitmask(a);
}

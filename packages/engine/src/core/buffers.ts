// Making a typed array takes longer than solving a small part of a board, so each stage keeps its
// arrays between calls and enlarges them as needed.

type Numbers = Int8Array | Uint8Array | Uint16Array | Int32Array | Float64Array;

/** `array` if it has `length` places, or else a longer one that begins with the same values. */
export function withRoom<T extends Numbers>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => T;
  const longer = new Kind(Math.max(length, 2 * array.length, 64));
  longer.set(array);
  return longer;
}

/** Zeroes a stretch of an array. Over a few places a loop is several times quicker than `fill`. */
export function clear(array: Float64Array, start: number, end: number): void {
  if (end - start > 64) array.fill(0, start, end);
  else for (let index = start; index < end; index++) array[index] = 0;
}

import * as v from 'valibot';
import type { Store } from '../kit/store';

/** Milliseconds since 1970, as far as a `Date` can show them. */
export const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));
export const shortText = v.pipe(v.string(), v.maxLength(300));

/** Something that a player has earned, which goes with their history to another browser. */
export interface Portable<T> {
  /** Its key in an exported file. */
  readonly name: string;
  readonly store: Store<T>;
  /** What a file may hold of it, bounds included. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** Keeps within the schema's bounds. Merging the same value again changes nothing. */
  readonly merge: (own: T, imported: T) => T;
}

/** The entries of both, merged where both have one. */
export function mergeByKey<T>(
  own: Readonly<Partial<Record<string, T>>>,
  imported: Readonly<Partial<Record<string, T>>>,
  merge: (own: T, imported: T, key: string) => T,
): Record<string, T> {
  const merged = new Map<string, T>();
  for (const [key, value] of [...Object.entries(own), ...Object.entries(imported)]) {
    const earlier = merged.get(key);
    if (value !== undefined)
      merged.set(key, earlier === undefined ? value : merge(earlier, value, key));
  }
  return Object.fromEntries(merged);
}

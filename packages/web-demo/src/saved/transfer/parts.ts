import * as v from 'valibot';
import { keptAttempts } from '../daily/portable';
import { portableDrills } from '../drills/portable';
import { portableBests, portableTicks } from '../levels/portable';
import { portableStatistics } from '../statistics/portable';
import type { Portable } from '../portable';

/** A {@link Portable}, whatever its type. */
export interface Part {
  readonly name: string;
  readonly value: () => unknown;
  /** Returns the step that stores the merged value. Throws a `ValiError` if either is out of bounds. */
  readonly prepare: (imported: unknown) => () => void;
}

function partOf<T>({ name, store, schema, merge }: Portable<T>): Part {
  return {
    name,
    value: store.get,
    prepare(imported) {
      const checked = v.parse(schema, imported);
      v.parse(schema, merge(store.get(), checked));
      return () => store.set(merge(store.get(), checked));
    },
  };
}

/** All that an exported history holds besides its games. */
export const parts: readonly Part[] = [
  partOf(portableStatistics),
  partOf(portableBests),
  partOf(portableTicks),
  partOf(portableDrills),
  ...Object.values(keptAttempts).map(partOf),
];

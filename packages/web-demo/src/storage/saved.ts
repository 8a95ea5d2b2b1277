import * as v from 'valibot';
import { createStore, type Store } from './store';

// Each item is JSON of `{ format, value }` under a key that begins "gridops:". Storage can be
// damaged, full or forbidden, and none of that may stop play: a bad read is a missing item, and a
// failed write leaves the value in memory only.

const format = 1;
const prefix = 'gridops:';

export function load<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    const item: unknown = JSON.parse(localStorage.getItem(prefix + key) ?? 'null');
    return v.parse(v.object({ format: v.literal(format), value: schema }), item).value;
  } catch {
    return undefined;
  }
}

/** Says whether the value was kept. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(prefix + key, JSON.stringify({ format, value }));
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Storage that cannot be reached holds nothing to forget.
  }
}

/** A store that outlives the page, and follows changes made in other tabs. */
export function savedStore<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  fallback: NoInfer<T>,
): Store<T> {
  const store = createStore(load(key, schema) ?? fallback);
  window.addEventListener('storage', (event) => {
    if (event.key === prefix + key) store.set(load(key, schema) ?? fallback);
  });
  return {
    ...store,
    set(value) {
      save(key, value);
      store.set(value);
    },
  };
}

import * as v from 'valibot';
import { Listeners } from '@gridops/table';
import { createStore, type Store } from './store';

// Each item is JSON of `{ format, value }` under a key that begins "gridops:". Storage can be
// damaged, full or forbidden, and none of that may stop play: a bad read is a missing item, and a
// failed write leaves the value in memory only.

const format = 1;
const prefix = 'gridops:';

const inMemory = new Map<string, string>();
const watchers = new Listeners<string>();

window.addEventListener('storage', (event) => {
  if (!event.key?.startsWith(prefix)) return;
  const key = event.key.slice(prefix.length);
  inMemory.delete(key);
  watchers.tell(key);
});

/** Tells of each key that changes, in this tab or another. Returns the function that stops it. */
export const watch = (watcher: (key: string) => void): (() => void) => watchers.add(watcher);

function withStorage<T>(
  work: (storage: Storage) => T,
  otherwise: T,
  kind: 'localStorage' | 'sessionStorage' = 'localStorage',
): T {
  try {
    return work(globalThis[kind]);
  } catch {
    return otherwise;
  }
}

/** A note that lasts as long as the tab. */
export const tabNote = (key: string): string | null =>
  withStorage((storage) => storage.getItem(prefix + key), null, 'sessionStorage');

export const noteTab = (key: string, text: string): void =>
  withStorage((storage) => storage.setItem(prefix + key, text), undefined, 'sessionStorage');

const textOf = (key: string): string =>
  inMemory.get(key) ?? withStorage((storage) => storage.getItem(prefix + key), null) ?? '';

/** In characters, as browsers count their quota. */
export const sizeOf = (key: string): number => textOf(key).length;

export function keysFrom(start: string): string[] {
  const stored = withStorage(Object.keys, []).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );
  return [...new Set([...stored, ...inMemory.keys()])].filter((key) => key.startsWith(start));
}

export function load<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    const item: unknown = JSON.parse(textOf(key));
    return v.parse(v.object({ format: v.literal(format), value: schema }), item).value;
  } catch {
    return undefined;
  }
}

/** A `load` that gives the same object for a key until its item changes. */
export function loaderOf<T>(schema: v.GenericSchema<unknown, T>): (key: string) => T | undefined {
  const loaded = new Map<string, { text: string; value: T | undefined }>();
  watch((key) => textOf(key) || loaded.delete(key));
  return (key) => {
    const text = textOf(key);
    if (loaded.get(key)?.text !== text) loaded.set(key, { text, value: load(key, schema) });
    return loaded.get(key)?.value;
  };
}

/** Says whether the value will outlive the page. */
export function save(key: string, value: unknown): boolean {
  const text = JSON.stringify({ format, value });
  const stored = withStorage((storage) => {
    storage.setItem(prefix + key, text);
    return true;
  }, false);
  if (stored) inMemory.delete(key);
  else inMemory.set(key, text);
  watchers.tell(key);
  return stored;
}

/** False while any value is in memory only. */
export const isAllStored = (): boolean => inMemory.size === 0;

export function forget(key: string): void {
  inMemory.delete(key);
  withStorage((storage) => storage.removeItem(prefix + key), undefined);
  watchers.tell(key);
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

import * as v from 'valibot';
import { loaderOf, save, savedStore, watch } from '../kit/storage';
import type { Store } from '../kit/store';

/** Whose browser this is now, or `null` for a guest's. After an upgrade it is a name, until the server gives the id. */
export const account = savedStore('account', v.nullable(v.string()), null);

/** Long enough that no id makes it pass for a name, which has at most 24 characters. */
export const accountMark = 'account-id:';

/** Where the current account keeps its own item of that name. */
export function accountKey(name: string): string {
  const member = account.get();
  return member === null ? name : `${name}:${member}`;
}

/** A saved store with a value for each account, and one that guests share. */
export function accountStore<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  fallback: NoInfer<T>,
): Store<T> {
  const load = loaderOf(schema);
  return {
    get: () => load(accountKey(name)) ?? fallback,
    set: (value) => void save(accountKey(name), value),
    subscribe: (listener) => listenForAccount(name, listener),
  };
}

/** Tells of a change of account, or to an item whose key starts so. Returns the function that stops it. */
export function listenForAccount(start: string, listener: () => void): () => void {
  const stops = [account.subscribe(listener), watch((key) => key.startsWith(start) && listener())];
  return () => stops.forEach((stop) => stop());
}

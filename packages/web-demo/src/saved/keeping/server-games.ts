import type { Table } from '@gridops/table';
import { Keeper } from './keeper';

/** The keeper of a game on a server, which holds the moves itself: this adds the sketch and the result. */
export function serverKeeper(table: Table, level: string | null): Keeper {
  // Two people may play each other in one browser, and each has a sketch and a result of their own.
  const id = `${'id' in table ? String(table.id) : ''}-${table.snapshot().viewer}`;
  return new Keeper({ id, address: null, level }, table);
}

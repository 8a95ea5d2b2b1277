import type { Snapshot } from '@gridops/table';
import { definitionOf } from './index';

/** Several parts of a screen ask about each snapshot, and about the one before it. */
const rests = new WeakMap<Snapshot, string>();

function restOf(snapshot: Snapshot, cellsKey: string): string {
  const { view, record, ...others } = snapshot;
  const rest =
    rests.get(snapshot) ?? JSON.stringify([others, record === null, { ...view, [cellsKey]: null }]);
  rests.set(snapshot, rest);
  return rest;
}

/** Whether a change is one for the board alone, as most moves on a minefield are. */
export function onlyCellsDiffer(before: Snapshot, after: Snapshot): boolean {
  const { cellsKey } = definitionOf(after.view);
  return cellsKey !== undefined && restOf(before, cellsKey) === restOf(after, cellsKey);
}

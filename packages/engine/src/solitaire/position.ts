import { straight } from '../battleship/shapes';
import type { Position } from '../battleship/solver/position';
import type { Puzzle } from './puzzle';

/** What puzzle books call the ships, shortest first. */
const shipNames = ['submarine', 'destroyer', 'cruiser', 'battleship', 'carrier'];

/** A name for each ship of a fleet, such as "cruiser 2". */
export function namesOf(lengths: readonly number[]): string[] {
  return lengths.map((length, index) => {
    const kind = shipNames.at(length - 1) ?? `${length}-cell ship`;
    return `${kind} ${1 + index - lengths.indexOf(length)}`;
  });
}

/** A puzzle, or that of a view or a deal, as a position for the Battleship solver. Marks are no evidence. */
export function toPosition(source: Puzzle | { readonly puzzle: Puzzle }): Position {
  const { lengths, ...puzzle } = 'puzzle' in source ? source.puzzle : source;
  const ships = namesOf(lengths).map((name, index) => ({ name, cells: straight(lengths[index]) }));
  return { ...puzzle, touching: false, announceSunk: false, ships, turns: [] };
}

// What the drivers of Battleship for one and for two share.

import { sameCell, type Cell } from '../../src';
import type { FiringRules } from '../../src/battleship/config';
import type { FiringAction, Target } from '../../src/battleship/target';
import { anyCell, cellOffBoard, cellsWhere, rotated } from './cells';
import type { Pick } from './driver';

export const smallFleet = {
  width: 5,
  height: 5,
  ships: [
    {
      name: 'Hook',
      cells: [
        [0, 0],
        [1, 0],
        [1, 1],
      ],
      points: 5,
    },
    {
      name: 'Tug',
      cells: [
        [0, 0],
        [0, 1],
      ],
      points: 2,
    },
    { name: 'Buoy', cells: [[0, 0]] },
  ],
} as const;

export const islands = [
  { row: 1, column: 1 },
  { row: 4, column: 2 },
];

const among = (cells: readonly Cell[], cell: Cell): boolean =>
  cells.some((other) => sameCell(other, cell));

const shipCells = ({ fleet }: Target): Cell[] => fleet.flatMap(({ cells }) => cells);

/** Fires at a ship or at water, or at the other where none of that kind is left. */
export function fireAt(kind: 'ship' | 'water', target: Target, pick: Pick): FiringAction {
  const { marks, aimed } = target;
  const ships = shipCells(target);
  const free = cellsWhere(marks, (mark, cell) => mark === 'unknown' && !among(aimed, cell));
  const wanted = free.filter((cell) => among(ships, cell) === (kind === 'ship'));
  return { type: 'fire', cell: pick(wanted.length > 0 ? wanted : free) };
}

export function aimlessGunnery({ marks, aimed }: Target, pick: Pick): FiringAction {
  const cell = anyCell(marks, pick);
  return pick<FiringAction>([
    { type: 'fire', cell },
    { type: 'back' },
    { type: 'back', cell: pick([cell, ...aimed]) },
  ]);
}

export function illegalShot(
  rules: FiringRules,
  { marks, aimed }: Target,
  pick: Pick,
): FiringAction {
  const used = [...aimed, ...cellsWhere(marks, (mark) => mark !== 'unknown')];
  return { type: 'fire', cell: pick([cellOffBoard(rules, pick), ...used]) };
}

/** A target whose fleet is nonsense, except for the line counts where those are public. */
export function withoutFleet({ lineCounts }: FiringRules, target: Target): Target {
  if (target.fleet.length === 0) return target;
  const cells = shipCells(target);
  const columns = rotated(cells.map(({ column }) => column));
  const sameCounts = cells.map(({ row }, index) => ({ row, column: columns[index] }));
  return { ...target, fleet: [{ name: '?', cells: lineCounts ? sameCounts : [] }] };
}

/**
 * The target before a step, with another fleet that the step hits and sinks just as it does the real
 * one. The ships trade their old hits, and their new ones, and the rest of their cells move away.
 */
export function withOtherFleet(rules: FiringRules, before: Target, after: Target): Target {
  const cells = shipCells(before);
  const oldHits = cells.filter((cell) => among(before.hits, cell));
  const newHits = cells.filter((cell) => among(after.hits, cell) && !among(oldHits, cell));
  const unhit = cells.filter((cell) => !among(after.hits, cell));
  const hidingPlaces = rules.lineCounts
    ? rotated(unhit)
    : cellsWhere(after.marks, (mark) => mark === 'unknown');

  const from = [...oldHits, ...newHits, ...unhit];
  // Marked water outlines a sunk ship, and where ships never touch it is no secret which hits are its own.
  const traded = (hits: Cell[]): Cell[] => (rules.markAroundSunk ? hits : rotated(hits));
  const to = [...traded(oldHits), ...traded(newHits), ...hidingPlaces];
  const fleet = before.fleet.map(({ name, cells }) => ({
    name: after.tally.sunk.includes(name) ? name : '?',
    cells: cells.map((cell) => to[from.indexOf(cell)]),
  }));
  return { ...before, fleet };
}

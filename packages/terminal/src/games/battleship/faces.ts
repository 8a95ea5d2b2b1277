import type { battleship, Cell } from '@gridops/engine';
import type { Face } from '../../board/board';
import { isLight } from '../../board/faces';
import type { Colour } from '../../tty/style';

export const shotFaces = {
  hit: { text: '●', style: { ink: 'green', paper: 'forest', bold: true }, lit: 'green' },
  sunk: { text: '▣', style: { ink: 'black', paper: 'green', bold: true }, lit: 'green' },
  miss: { text: '×', style: { ink: 'red', paper: 'wine', bold: true }, lit: 'red' },
  marked: { text: '~', style: { ink: 'wave', paper: 'panel' } },
  aimed: { text: '◎', style: { ink: 'black', paper: 'gold', bold: true }, lit: 'yellow' },
} as const satisfies Record<string, Face>;

export function waterFace(cell: Cell): Face {
  return { text: '·', style: { ink: 'wave', paper: isLight(cell) ? 'seaLight' : 'sea' } };
}

const hullInks: readonly Colour[] = ['white', 'cyan', 'yellow', 'pink', 'blue', 'orange'];

/** Ships may lie side by side, so each has a colour of its own. */
export function shipFace(index: number): Face {
  return { text: '■', style: { ink: hullInks[index % hullInks.length], paper: 'hull' } };
}

/** Looks up which of a fleet's ships lies on a cell, or -1. */
export function shipFinder(fleet: battleship.Fleet | null): (cell: Cell) => number {
  const places = new Map(
    fleet?.flatMap(({ cells }, ship) =>
      cells.map(({ row, column }) => [`${row},${column}`, ship] as const),
    ),
  );
  return ({ row, column }) => places.get(`${row},${column}`) ?? -1;
}

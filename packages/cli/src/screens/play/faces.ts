import type { battleship, Cell, minesweeper } from '@gridops/engine';
import type { Colour, Style } from '../terminal/style';
import type { Face, Pitch } from './board';

const isLight = ({ row, column }: Cell): boolean => (row + column) % 2 === 1;

const clueInks: readonly Colour[] = [
  'blue',
  'green',
  'red',
  'violet',
  'orange',
  'cyan',
  'pink',
  'white',
];

/** A symbol, with a count after it where a cell may hold several. */
function counted(symbol: string, count: number, style: Style): Face {
  return { text: count > 1 ? `${symbol}${count}` : symbol, style: { bold: true, ...style } };
}

export function squareFace(square: minesweeper.Square, cell: Cell): Face {
  const tile = isLight(cell) ? 'tileLight' : 'tile';
  switch (square.kind) {
    case 'covered':
      return { text: '·', style: { ink: 'grey', paper: tile } };
    case 'clue': {
      const { clue } = square;
      const ink = clueInks[Math.min(clue, clueInks.length) - 1];
      // Underlined, so that 12 is not read as a 1 beside a 2.
      const style = { ink, paper: 'panel', bold: true, underline: clue > 9 } as const;
      return clue === 0 ? { text: ' ', style: { paper: 'panel' } } : { text: String(clue), style };
    }
    case 'flag':
      return { ...counted('⚑', square.flags, { ink: 'black', paper: 'orange' }), lit: 'yellow' };
    case 'defused':
      return counted('◆', square.mines, { ink: 'white', paper: 'darkGreen' });
    case 'mine':
      return counted('✱', square.mines, { ink: 'red', paper: 'black' });
    case 'exploded':
      return counted('✱', square.mines, { ink: 'white', paper: 'darkRed', mono: 'inverse' });
    case 'wrong-flag':
      return counted('✗', square.mines, { ink: 'yellow', paper: 'wine' });
  }
}

export const startFace: Face = {
  text: '◎',
  style: { ink: 'white', paper: 'darkGreen', bold: true },
};

export const seaFaces = {
  hit: { text: '●', style: { ink: 'green', paper: 'forest', bold: true }, lit: 'green' },
  miss: { text: '×', style: { ink: 'red', paper: 'wine', bold: true }, lit: 'red' },
  aimed: { text: '◎', style: { ink: 'black', paper: 'gold', bold: true }, lit: 'yellow' },
  ship: { text: '■', style: { ink: 'white', paper: 'tile' } },
  /** In a line whose ships have all been found. */
  ruledOut: { text: ' ', style: { paper: 'panel' } },
} as const satisfies Record<string, Face>;

export function waterFace(cell: Cell): Face {
  return { text: '·', style: { ink: 'wave', paper: isLight(cell) ? 'seaLight' : 'sea' } };
}

const hullInks: readonly Colour[] = ['white', 'cyan', 'yellow', 'pink', 'blue', 'orange'];

/** Ships may lie side by side, so each has a colour of its own. */
export function shipFace(index: number): Face {
  return {
    ...seaFaces.ship,
    style: { ...seaFaces.ship.style, ink: hullInks[index % hullInks.length] },
  };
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

/** From the least chance to the greatest: the chance that each band ends at, and how it looks. */
const heat = [
  { below: 0.1, symbol: '.', mine: 'teal', ship: 'sea' },
  { below: 0.25, symbol: ':', mine: 'tile', ship: 'deep' },
  { below: 0.5, symbol: '=', mine: 'brown', ship: 'teal' },
  { below: Infinity, symbol: '%', mine: 'wine', ship: 'brown' },
] as const;

/** A cell's chance of holding a bomb or a ship: in percent where there is room, else as a symbol. */
export function oddsFace(chance: number, of: 'mine' | 'ship', pitch: Pitch): Face {
  const [wanted, unwanted] = of === 'mine' ? [0, 1] : [1, 0];
  if (chance === wanted)
    return { text: '✓', style: { ink: 'white', paper: 'darkGreen', bold: true } };
  if (chance === unwanted) {
    return of === 'mine'
      ? { text: '!', style: { ink: 'white', paper: 'darkRed', bold: true } }
      : seaFaces.ruledOut;
  }
  const band = heat.find(({ below }) => chance < below) ?? heat[0];
  // Always two digits, which sets it apart from a clue.
  const percent = String(Math.min(Math.round(100 * chance), 99)).padStart(2, '0');
  return { text: pitch === 3 ? percent : band.symbol, style: { ink: 'silver', paper: band[of] } };
}

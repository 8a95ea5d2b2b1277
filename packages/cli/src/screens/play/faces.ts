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

export const verdictFaces = {
  good: { text: '✓', style: { ink: 'white', paper: 'darkGreen', bold: true }, lit: 'green' },
  bad: { text: '!', style: { ink: 'white', paper: 'darkRed', bold: true }, lit: 'red' },
} as const satisfies Record<string, Face>;

/** A no-guess board's first cell, or where a ship is about to be put down. */
export const markedFace: Face = { ...verdictFaces.good, text: '◎' };

export const seaFaces = {
  hit: { text: '●', style: { ink: 'green', paper: 'forest', bold: true }, lit: 'green' },
  miss: { text: '×', style: { ink: 'red', paper: 'wine', bold: true }, lit: 'red' },
  aimed: { text: '◎', style: { ink: 'black', paper: 'gold', bold: true }, lit: 'yellow' },

  /** In a line whose ships have all been found. */
  ruledOut: { text: ' ', style: { paper: 'panel' } },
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

/** The odds on one cell. */
export interface Chance {
  readonly value: number;
  /** The greatest chance, short of certainty, on the whole board. */
  readonly peak: number;
}

const heatSymbols = '.:=%';

/** A bomb's risk matters in itself. A ship's chance matters only beside those of other cells. */
const heat = {
  mine: { steps: [0.1, 0.25, 0.5], papers: ['teal', 'tile', 'brown', 'wine'] },
  ship: { steps: [0.5, 0.75, 0.95], papers: ['sea', 'deep', 'teal', 'brown'] },
} as const;

/** A cell's chance of holding a bomb or a ship: in percent where there is room, else as a symbol. */
export function oddsFace({ value, peak }: Chance, of: 'mine' | 'ship', pitch: Pitch): Face {
  if (value === (of === 'mine' ? 0 : 1)) return verdictFaces.good;
  if (value === 1) return verdictFaces.bad;
  if (value === 0) return seaFaces.ruledOut;
  const { steps, papers } = heat[of];
  const band = steps.filter((step) => step <= (of === 'mine' ? value : value / peak)).length;
  // Always two digits, which sets it apart from a clue, and never a certain-looking 00.
  const percent = String(Math.min(Math.max(Math.round(100 * value), 1), 99)).padStart(2, '0');
  return { text: pitch === 3 ? percent : heatSymbols[band], style: { paper: papers[band] } };
}

import type { Cell, minesweeper } from '@gridops/engine';
import type { Face } from '../../board/board';
import { isLight } from '../../board/faces';
import type { Colour, Style } from '../../tty/style';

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
      // Only an empty cell is crossed out. One with the wrong number of flags shows its bombs.
      return counted(square.mines > 0 ? '✱' : '✗', square.mines, { ink: 'yellow', paper: 'wine' });
  }
}

import { sameCell, type Cell, type Grid, type minesweeper } from '@gridops/engine';
import type { Style } from './colour';
import { drawGrid, windowWidth, type Glyph } from './grid';

const clueStyles: readonly Style[] = [
  'dim',
  'blueBright',
  'green',
  'redBright',
  'magenta',
  'yellow',
  'cyan',
];

/** A symbol, and how many of it where that is more than one. */
const stack = (symbol: string, count: number): string => (count > 1 ? `${symbol}${count}` : symbol);

function glyphOf(square: minesweeper.Square): Glyph {
  switch (square.kind) {
    case 'covered':
      return { text: '#', style: 'gray' };
    case 'clue':
      return { text: String(square.clue || '.'), style: clueStyles.at(square.clue) ?? 'bold' };
    case 'flag':
      return { text: stack('F', square.flags), style: ['yellowBright', 'bold'] };
    case 'defused':
      return { text: stack('D', square.mines), style: ['greenBright', 'bold'] };
    case 'mine':
      return { text: stack('*', square.mines), style: ['red', 'bold'] };
    case 'exploded':
      return { text: stack('@', square.mines), style: ['bgRed', 'whiteBright', 'bold'] };
    case 'wrong-flag':
      return { text: stack('X', square.mines), style: ['magentaBright', 'bold'] };
  }
}

export const minefieldKey =
  '# covered, . empty, F flag, D defused, * bomb, @ exploded, X wrong flag';

const startGlyph: Glyph = { text: 'S', style: ['greenBright', 'bold'] };

/** A Minesweeper board, with the cell to `start` on marked if there is one. */
export function drawMinefield(
  board: Grid<minesweeper.Square>,
  rules: minesweeper.Rules,
  start?: Cell,
): string[] {
  // Stacks and clues past 9 take two characters. In a narrow window they go without their gap.
  const roomy = rules.maxPerCell > 1 && 3 * rules.width + 5 <= windowWidth();
  const glyphAt = (cell: Cell): Glyph =>
    start && sameCell(start, cell) ? startGlyph : glyphOf(board[cell.row][cell.column]);
  return drawGrid(rules, glyphAt, { pitch: roomy ? 3 : 2 });
}

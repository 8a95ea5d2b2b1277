import { cellName, formatChance, type Cell, type Odds } from '@gridops/engine';
import type { AnyPosition } from '../position';
import type { Style } from './colour';
import { drawGrid, type Glyph } from './grid';
import { markGlyphs } from './waters';

/** From the least chance to the greatest. The figure in each cell says the same without colour. */
const heats: readonly (readonly [below: number, style: Style])[] = [
  [0.1, 'blueBright'],
  [0.2, 'cyan'],
  [0.35, 'yellow'],
  [0.6, 'yellowBright'],
  [1, 'redBright'],
];

const certainties = {
  minesweeper: [
    { text: 'ok', style: ['green', 'bold'] },
    { text: '*', style: ['red', 'bold'] },
  ],
  battleship: [
    { text: '-', style: 'dim' },
    { text: '#', style: ['green', 'bold'] },
  ],
} satisfies Record<string, Glyph[]>;

const keys = {
  minesweeper: 'chance of a bomb. ok is safe, and * is a bomb.',
  battleship: 'chance of a ship. # is a ship, - is water, X was a hit and o a miss.',
};

/** The glyphs of the cells that have been revealed or fired at, where odds say nothing new. */
function playedCells({ game, position }: AnyPosition): (cell: Cell) => Glyph | undefined {
  if (game === 'minesweeper') {
    return ({ row, column }) => {
      const clue = position.rows[row][column];
      return clue === null ? undefined : { text: clue === 0 ? '.' : String(clue), style: 'dim' };
    };
  }
  const shots = position.turns.flatMap((turn) => turn.shots);
  const glyphs = new Map(
    shots.map((shot) => [cellName(shot), markGlyphs[shot.hit ? 'hit' : 'miss']]),
  );
  return (cell) => glyphs.get(cellName(cell));
}

/** A position's odds as a heat map, with its key. */
export function drawOdds(seen: AnyPosition, { cells, exact }: Odds): string[] {
  const played = playedCells(seen);
  const glyphAt = (cell: Cell): Glyph => {
    const chance = cells[cell.row][cell.column] ?? 0;
    if (Number.isInteger(chance)) return played(cell) ?? certainties[seen.game][chance];
    const text = formatChance(chance).replace('>99%', '99+');
    return { text, style: heats.find(([below]) => chance < below)?.[1] };
  };
  return [
    ...drawGrid({ width: cells[0].length, height: cells.length }, glyphAt, { pitch: 4 }),
    `${exact ? 'Exact' : 'Estimated'} ${keys[seen.game]}`,
  ];
}

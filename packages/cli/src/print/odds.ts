import { cellName, formatChance, type Cell, type Odds } from '@gridops/engine';
import { plural } from '@gridops/table';
import type { AnyPosition } from '../position';
import type { Style } from './colour';
import { drawGrid, type Glyph } from './grid';
import { glyphOf } from './diagram';

/** From the least chance to the greatest. The figure in each cell says the same without colour. */
const heats: readonly (readonly [below: number, style: Style])[] = [
  [0.1, 'blueBright'],
  [0.2, 'cyan'],
  [0.35, 'yellow'],
  [0.6, 'yellowBright'],
  [1, 'redBright'],
];

interface Legend<Position> {
  /** The glyphs for a chance of 0 and of 1. */
  readonly certain: readonly Glyph[];
  readonly key: string;
  /** The glyphs of the cells that have been played, where odds say nothing new. */
  played(position: Position): (cell: Cell) => Glyph | undefined;
}

const legends: { readonly [Each in AnyPosition as Each['game']]: Legend<Each['position']> } = {
  minesweeper: {
    certain: [
      { text: 'ok', style: ['green', 'bold'] },
      { text: '*', style: ['red', 'bold'] },
    ],
    key: 'chance of a bomb. ok is safe, and * is a bomb.',
    played({ rows, holes = [] }) {
      const gaps = new Set(holes.map(cellName));
      return (cell) => {
        const clue = rows[cell.row][cell.column];
        if (clue !== null) return { text: String(clue || '.'), style: 'dim' };
        return gaps.size > 0 && gaps.has(cellName(cell)) ? glyphOf({ kind: 'hole' }) : undefined;
      };
    },
  },
  battleship: {
    certain: [
      { text: '-', style: 'dim' },
      { text: '#', style: ['green', 'bold'] },
    ],
    key: 'chance of a ship. # is a ship, - is water, ^ an island, X was a hit and o a miss.',
    played({ turns, islands = [] }) {
      const shots = turns.flatMap((turn) => turn.shots);
      const glyphs = new Map(
        shots.map((shot) => [cellName(shot), glyphOf({ kind: shot.hit ? 'hit' : 'miss' })]),
      );
      for (const land of islands) glyphs.set(cellName(land), glyphOf({ kind: 'island' }));
      return (cell) => glyphs.get(cellName(cell));
    },
  },
};

const isHexagonal = ({ game, position }: AnyPosition): boolean =>
  game === 'minesweeper' && position.neighbourhood === 'hex';

/** A pasted board as it was understood, so that a misreading can be seen. */
export function drawAsRead(seen: AnyPosition): string[] {
  if (!('pasted' in seen) || !seen.pasted) return [];
  const { rows, mines } = seen.position;
  const size = { width: rows[0].length, height: rows.length };
  const flagged = new Set(seen.pasted.flags.map(cellName));
  const glyphAt = (cell: Cell): Glyph => ({
    text: String(rows[cell.row][cell.column] ?? (flagged.has(cellName(cell)) ? 'F' : '#')),
  });
  return [
    `Read as ${size.width}×${size.height} with ${plural(mines, 'bomb')}. # is covered, and F a flag, which is no evidence.`,
    ...drawGrid(size, glyphAt),
    ...seen.pasted.notes,
    '',
  ];
}

/** A position's odds as a heat map, with its key. */
export function drawOdds(seen: AnyPosition, { cells, exact }: Odds): string[] {
  const legend: Legend<AnyPosition['position']> = legends[seen.game];
  const played = legend.played(seen.position);
  const glyphAt = (cell: Cell): Glyph => {
    const chance = cells[cell.row][cell.column] ?? 0;
    if (Number.isInteger(chance)) return played(cell) ?? legend.certain[chance];
    const text = formatChance(chance).replace('>99%', '99+');
    return { text, style: heats.find(([below]) => chance < below)?.[1] };
  };
  return [
    ...drawGrid({ width: cells[0].length, height: cells.length }, glyphAt, {
      pitch: 4,
      hexagons: isHexagonal(seen),
    }),
    `${exact ? 'Exact' : 'Estimated'} ${legend.key}`,
  ];
}

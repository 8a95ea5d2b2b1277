import { cellName, type battleship, type Cell, type Size } from '@gridops/engine';
import { isRuledOut, markedWater } from '@gridops/table';
import { drawGrid, type Glyph } from './grid';

export const markGlyphs: Readonly<Record<battleship.Mark, Glyph>> = {
  unknown: { text: '.', style: 'blue' },
  hit: { text: 'X', style: ['green', 'bold'] },
  miss: { text: 'o', style: 'red' },
};

const aimedGlyph: Glyph = { text: '+', style: ['yellowBright', 'bold'] };
const markedGlyph: Glyph = { text: '~', style: 'dim' };
const shipGlyph: Glyph = { text: '#', style: 'bold' };

export const targetKey = 'X hit, o miss, ~ marked as water, + aimed, # ship';

/** A finished line's count is dimmed, and also ticked off so that it shows without colour. */
const countGlyphs: readonly ((count: battleship.LineCount) => Glyph)[] = [
  ({ total, complete }) => ({ text: String(total), style: complete ? 'dim' : 'bold' }),
  ({ complete }) => (complete ? { text: 'ok', style: 'dim' } : { text: '' }),
];

/** A Battleship board, with as much of its fleet as the viewer may see. */
export function drawTarget(size: Size, target: battleship.TargetView): string[] {
  const { marks, aimed, fleet, counts } = target;
  const aimedAt = new Set(aimed.map(cellName));
  const ships = new Set(fleet?.flatMap(({ cells }) => cells.map(cellName)));
  const isMarked = markedWater(target);
  const glyphAt = (cell: Cell): Glyph => {
    if (isMarked(cell)) return markedGlyph;
    const mark = marks[cell.row][cell.column];
    if (mark !== 'unknown') return markGlyphs[mark];
    if (ships.has(cellName(cell))) return shipGlyph;
    if (aimedAt.has(cellName(cell))) return aimedGlyph;
    return isRuledOut(target, cell) ? { text: '.', style: 'dim' } : markGlyphs.unknown;
  };
  if (!counts) return drawGrid(size, glyphAt);
  const borders = countGlyphs.map((glyphOf) => ({
    rows: counts.rows.map(glyphOf),
    columns: counts.columns.map(glyphOf),
  }));
  return drawGrid(size, glyphAt, { pitch: 3, borders });
}

import { advanceAll, cellName, orThrow, parseCell, startMatch, viewOf } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { moveAt } from '../games';

const cell = (name) => orThrow(parseCell(name, { width: 9, height: 9 }));

/** What a click on a number does, after moves such as "reveal A1". */
function click(layout, moves, name, options = { flagChord: true }) {
  const cells = layout.flat();
  const config = {
    width: layout[0].length,
    height: layout.length,
    mines: cells.reduce((sum, bombs) => sum + bombs),
    maxPerCell: Math.max(...cells),
    layout,
  };
  const actions = moves
    .map((move) => move.split(' '))
    .map(([type, at]) => ({ type, cell: cell(at), at: 0 }));
  const start = orThrow(startMatch({ game: 'minesweeper', config }, 'flags'));
  const view = viewOf(orThrow(advanceAll(start, actions)).match);
  return [orThrow(moveAt(view, cell(name), 'primary', options))]
    .flat()
    .map((move) => `${move.type} ${cellName(move.cell)}`);
}

describe('a click on a number, with flagChord', () => {
  const wall = [
    [0, 0, 1, 0],
    [0, 0, 1, 0],
  ];

  it('flags the neighbours that must be bombs, and is off by default', () => {
    expect(click(wall, ['reveal A1'], 'B1')).toEqual(['flag C1', 'flag C2']);
    expect(click(wall, ['reveal A1'], 'B1', {})).toEqual(['chord B1']);
  });

  it('is a chord where some may be safe, or all are flagged', () => {
    expect(click(wall, ['reveal B1'], 'B1')).toEqual(['chord B1']);
    expect(click(wall, ['reveal A1', 'flag C1', 'flag C2'], 'B1')).toEqual(['chord B1']);
  });

  it('lifts no flag, even one that a server has yet to answer', () => {
    expect(click(wall, ['reveal A1', 'flag C1'], 'B1')).toEqual(['flag C2']);
    const pending = [{ type: 'flag', cell: cell('C2') }];
    expect(click(wall, ['reveal A1'], 'B1', { flagChord: true, pending })).toEqual(['flag C1']);
  });

  it('plants a flag for each bomb, only where their number is certain', () => {
    const heaps = (top, bottom) => [
      [0, 0, top, 0, 2],
      [0, 0, bottom, 0, 0],
    ];
    expect(click(heaps(2, 2), ['reveal A1', 'flag C1'], 'B1')).toEqual([
      'flag C1',
      'flag C2',
      'flag C2',
    ]);
    expect(click(heaps(1, 1), ['reveal A1'], 'B1')).toEqual(['chord B1']);
    expect(click(heaps(1, 0), ['reveal A1', 'reveal C2'], 'B1')).toEqual(['flag C1']);
  });
});

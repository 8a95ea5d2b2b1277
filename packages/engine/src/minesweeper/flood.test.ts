import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at } from '../../test/play';
import { floodReveal } from './flood';

/** Opens any unflagged cell beside an open zero, over and over, until nothing changes. */
function naiveFlood(layout, flagged, start) {
  const cells = layout.flatMap((row, r) => row.map((_, c) => at(r, c)));
  const around = (a) =>
    cells.filter((b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1);
  const clue = (cell) =>
    around(cell).reduce((sum, { row, column }) => sum + layout[row][column], 0);
  const shown = layout.map((row) => row.map(() => null));
  const openable = ({ row, column }) =>
    shown[row][column] === null && !layout[row][column] && !flagged[row][column];
  for (let next = [start].filter(openable); next.length > 0;) {
    for (const cell of next) shown[cell.row][cell.column] = clue(cell);
    next = cells.filter(
      (cell) => openable(cell) && around(cell).some(({ row, column }) => shown[row][column] === 0),
    );
  }
  return shown;
}

const boards = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }))
  .chain(([width, height]) => {
    const grid = (value) =>
      fc.array(fc.array(value, { minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      });
    const rarely = (value) =>
      fc.oneof({ weight: 9, arbitrary: fc.constant(0) }, { weight: 1, arbitrary: value });
    return fc.tuple(
      grid(rarely(fc.nat(3))),
      grid(rarely(fc.constant(1))),
      fc.record({ row: fc.nat(height - 1), column: fc.nat(width - 1) }),
    );
  });

test('a flood opens what a naive model opens', () => {
  fc.assert(
    fc.property(boards, ([layout, flagged, start]) => {
      const before = flagged.map((row) =>
        row.map((flags) => (flags ? { kind: 'flag', flags } : { kind: 'covered' })),
      );
      const { board, opened } = floodReveal(layout, [start], before);
      const expected = naiveFlood(layout, flagged, start);
      expect(board.map((row) => row.map((square) => square.clue ?? null))).toEqual(expected);
      expect(opened).toBe(expected.flat().filter((clue) => clue !== null).length);
    }),
    { numRuns: 200 },
  );
});

test('rows that a reveal leaves alone are shared', () => {
  const layout = [
    [1, 0],
    [0, 0],
    [0, 1],
  ];
  const first = floodReveal(layout, [at(0, 1)]).board;
  const second = floodReveal(layout, [at(2, 0)], first).board;
  expect(second.map((row, index) => row === first[index])).toEqual([true, true, false]);
});

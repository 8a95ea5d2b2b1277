import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, errorOf } from '../../test/play';
import { cellName, columnName, parseCell, parseCells } from './cell-names';
import { failed, orThrow } from './result';

const board = { width: 30, height: 16 };

test('columns run from A to Z, then AA', () => {
  expect([0, 25, 26, 29, 701, 702].map(columnName)).toEqual(['A', 'Z', 'AA', 'AD', 'ZZ', 'AAA']);
});

test.each(['B7', 'b 7', '7b', '7 B', '7,2', '7, 2', '7 2', 'b,7', ' b07 ', 'Ｂ７'])(
  '%j is B7',
  (text) => {
    expect(orThrow(parseCell(text, board))).toEqual(at(6, 1));
  },
);

test.each(['b7 c8', 'b7,c8', 'b 7; c 8;', '7b 8c', '7,2 8,3', '7 2 8 3', '7,2,8,3', '7 b, 8 3'])(
  '%j is B7 and C8',
  (text) => {
    expect(orThrow(parseCells(text, board))).toEqual([at(6, 1), at(7, 2)]);
  },
);

test.each([
  ['b', 'invalid-cell', '"b" is not a cell'],
  ['b7 fish!', 'invalid-cell', '"fish!" is not a cell'],
  ['b7.5', 'invalid-cell', '"b7.5"'],
  ['\x1b[2J', 'invalid-cell', '"\uFFFD[2J"'],
  ['b0', 'off-board', 'A1 to AD16'],
  ['ae1', 'off-board', '"ae1" is off the board'],
])('%j is refused', (text, code, words) => {
  expect(errorOf(parseCells(text, board))).toEqual({
    code,
    message: expect.stringContaining(words),
  });
});

test('every cell reads back from its name', () => {
  fc.assert(
    fc.property(fc.nat(999), fc.nat(999), (row, column) => {
      expect(orThrow(parseCell(cellName({ row, column }), { width: 1000, height: 1000 }))).toEqual({
        row,
        column,
      });
    }),
  );
});

test('any text gives cells on the board or an error', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-c0-9 ,;]*$/)),
      (text) => {
        const cells = parseCells(text, board);
        return (
          failed(cells) ||
          cells.right.every(({ row, column }) => row >= 0 && row < 16 && column >= 0 && column < 30)
        );
      },
    ),
    { numRuns: 500 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkParser, damagedText } from '../../test/damage';
import { at, errorOf } from '../../test/play';
import { cellName, columnName, parseCell, parseCells } from './cell-names';
import { orThrow } from './result';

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

test('sound or damaged, a line gives an error or cells on the board', () => {
  const spelled = fc
    .tuple(fc.nat(board.height - 1), fc.nat(board.width - 1))
    .chain(([row, column]) => {
      const [letters, digits] = [columnName(column), row + 1];
      return fc.constantFrom(
        `${letters}${digits}`,
        `${letters.toLowerCase()} ${digits}`,
        `${digits}${letters}`,
        `${digits},${column + 1}`,
      );
    });
  checkParser({
    parse: (text) => parseCells(text, board),
    valid: fc
      .tuple(fc.array(spelled, { minLength: 1, maxLength: 4 }), fc.constantFrom(' ', ', ', ';'))
      .map(([names, separator]) => names.join(separator)),
    damage: damagedText,
    junk: fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-c0-9 ,;]*$/)),
    check: (cells) => {
      for (const { row, column } of cells)
        expect(row >= 0 && row < board.height && column >= 0 && column < board.width).toBe(true);
      expect(orThrow(parseCells(cells.map(cellName).join(' '), board))).toEqual(cells);
    },
  });
});

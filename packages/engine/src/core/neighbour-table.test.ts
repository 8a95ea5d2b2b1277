import { expect, test } from 'vitest';
import { at } from '../../test/play';
import { neighbours } from './adjacency';
import { cellName } from './cell-names';
import { cellAt } from './grid';
import { tableOf } from './neighbour-table';

const named = (shape, row, column) =>
  neighbours({ width: 5, height: 4, ...shape }, at(row, column))
    .map(cellName)
    .join(' ');

test('each setting gives its neighbours, in reading order', () => {
  expect(named({}, 0, 0)).toBe('B1 A2 B2');
  expect(named({}, -1, 0)).toBe('');
  expect(named({ neighbourhood: 'hex' }, 1, 2)).toBe('C1 D1 B2 D2 C3 D3');
  expect(named({ neighbourhood: 'hex' }, 2, 2)).toBe('B2 C2 B3 D3 B4 C4');
  expect(named({ neighbourhood: 'knight' }, 0, 0)).toBe('C2 B3');
  expect(named({ wrap: true }, 0, 0)).toBe('B1 E1 A2 B2 E2 A4 B4 E4');
  expect(named({ wrap: true, width: 2, height: 1 }, 0, 0)).toBe('B1');
  expect(named({ holes: [at(1, 1)] }, 0, 0)).toBe('B1 A2');
  expect(named({ holes: [at(1, 1)] }, 1, 1)).toBe('');
  expect(named({ width: 3, height: 1, links: [[2, 1], [0], [0]] }, 0, 0)).toBe('B1 C1');
});

/** Whether the second of two cells is a step from the first, judged by where their centres lie. */
const isStep = {
  square: (rows, columns) => Math.max(Math.abs(rows), Math.abs(columns)) === 1,
  knight: (rows, columns) => Math.abs(rows * columns) === 2,
  hex: (rows, columns, row) => {
    const across = columns + (((row + rows) & 1) - (row & 1)) / 2;
    return across * across + 0.75 * rows * rows === 1;
  },
};

test.each(Object.keys(isStep))('cells that share a list have the right neighbours: %s', (kind) => {
  for (const [width, height, wrap] of [
    [13, 14, false],
    [12, 14, true],
    [3, 2, true],
  ]) {
    const table = tableOf({
      width,
      height,
      wrap,
      neighbourhood: kind === 'square' ? undefined : kind,
    });
    const turns = wrap ? [-1, 0, 1] : [0];
    const cells = [...table.first.keys()];
    for (const cell of cells) {
      const from = cellAt(width, cell);
      const expected = cells.filter((other) => {
        const { row, column } = cellAt(width, other);
        return (
          other !== cell &&
          turns.some((down) =>
            turns.some((right) =>
              isStep[kind](
                row + down * height - from.row,
                column + right * width - from.column,
                from.row,
              ),
            ),
          )
        );
      });
      expect(table.around(cell)).toEqual(expected);
      const back = expected.map(
        (near, place) => table.around(near)[table.waysBack[table.first[cell] + place] & 31],
      );
      expect(back).toEqual(expected.map(() => cell));
    }
  }
});

test('equal boards share one table, whose lists do not grow with the board', () => {
  const shape = () => ({ width: 1000, height: 1000, neighbourhood: 'hex', holes: [at(5, 5)] });
  expect(tableOf(shape()) === tableOf(shape())).toBe(true);
  expect(tableOf(shape()).offsets.length).toBeLessThan(300);
});

import { expect, test } from 'vitest';
import { clueGrid, floodReveal, orThrow, placeMines, threeBV } from '.';
import { at, errorOf } from '../../test/play';

test('a clue totals the bombs around a cell, and a mined cell has none', () => {
  const layout = [
    [0, 0, 2],
    [0, 0, 1],
  ];
  expect(orThrow(clueGrid(layout))).toEqual([
    [0, 3, null],
    [0, 3, null],
  ]);
});

test('the 3BV is the reveals that clear a layout, openings first', () => {
  for (let mines = 1; mines <= 40; mines++) {
    const config = { width: 9, height: 7, mines, maxPerCell: 1 + (mines % 3) };
    const layout = orThrow(placeMines(config, `seed ${mines}`, at(3, 3)));
    const cells = orThrow(clueGrid(layout))
      .flatMap((clues, row) => clues.map((clue, column) => ({ row, column, clue })))
      .filter(({ clue }) => clue !== null)
      .sort((a, b) => a.clue - b.clue);
    let flood = floodReveal(layout, []);
    let reveals = 0;
    for (const cell of cells) {
      flood = floodReveal(layout, [cell], flood.board);
      if (flood.opened > 0) reveals++;
      expect(flood.board[cell.row][cell.column].clue).toBe(cell.clue);
    }
    expect(orThrow(threeBV(layout))).toBe(reveals);
  }
});

test.each([clueGrid, threeBV])('%o refuses what is no layout', (read) => {
  for (const junk of [null, 'text', [], [[]], [[0], [0, 0]], [[-1]], [[0.5]], [Array(2)]]) {
    expect(errorOf(read(junk)).code).toBe('invalid-layout');
  }
  for (const huge of [[[7]], Array(2 ** 32 - 1), [Array(1001)]]) {
    expect(errorOf(read(huge)).code).toBe('too-large');
  }
});

import { battleship, orThrow } from '@gridops/engine';
import { expect, test } from 'vitest';
import { readFleetDrawing } from './fleet-drawing';

const small = {
  width: 3,
  height: 2,
  ships: ['Tug', 'Barge'].map((name) => ({ name, cells: battleship.straight(2) })),
};

test('in a drawing, letters tell touching ships apart, and name them in order', () => {
  const [tug, barge] = orThrow(readFleetDrawing(small, 'BA.\nBA.\n'));
  expect([tug.name, tug.cells[0].column, barge.cells[0].column]).toEqual(['Tug', 1, 0]);
});

test.each([
  ['##.\n##.', 'no ship left with the shape drawn at A1'],
  ['##.\n...', 'needs 2 of its ships'],
  ['##.', '2 rows of 3 cells'],
  ['#.#\n#~#', 'Row 2 is not'],
])('the drawing %j is refused', (drawing, words) => {
  expect(readFleetDrawing(small, drawing).left.message).toContain(words);
});

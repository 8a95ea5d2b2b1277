import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Geometry } from '../geometry';
import { outline } from './outline';

const shoresOf = (map: boolean[][], hexagons = false) =>
  outline(
    new Geometry({ width: map[0].length, height: map.length }, { hexagons }),
    { top: 0, left: 0, width: map[0].length, height: map.length },
    (row, column) => map[row][column],
    0,
  )
    .split('Z')
    .filter(Boolean)
    .map((shore) => [...shore.matchAll(/Q(\S+) (\S+)/g)].map(([, x, y]) => [Number(x), Number(y)]));

/** By the shoelace formula. A lake is walked the other way round, so its area is negative. */
const areaOf = (corners: number[][]) =>
  corners.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);

test.each([
  ['squares', 1],
  ['hexagons', 0.875],
])('the shores enclose exactly the land, among %s', (cells, areaOfCell) => {
  const row = fc.array(fc.boolean(), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 7 }), (map) => {
      const enclosed = shoresOf(map, cells === 'hexagons').reduce(
        (sum, shore) => sum + areaOf(shore),
        0,
      );
      expect(enclosed).toBeCloseTo(areaOfCell * map.flat().filter(Boolean).length);
    }),
  );
});

test('cells that touch at a corner are separate islands', () => {
  expect(
    shoresOf([
      [true, false],
      [false, true],
    ]).map(areaOf),
  ).toEqual([1, 1]);
});

import { cellName, neighbours } from '@gridops/engine';
import { describe, expect, test } from 'vitest';
import { forEachCell, wholeOf } from './area';
import { Geometry } from './geometry';

const size = { width: 5, height: 4 };

describe.each([
  { hexagons: false, wrap: false },
  { hexagons: false, wrap: true },
  { hexagons: true, wrap: false },
  { hexagons: true, wrap: true },
])('%o', (tiling) => {
  const geometry = new Geometry(size, tiling);
  const { corners } = geometry.tile;

  test('a point just inside any corner of a cell, or of its echo, is that cell', () => {
    forEachCell(wholeOf(size), (cell) => {
      for (const centre of geometry.centresOf(cell)) {
        for (const { x, y } of corners)
          expect(geometry.cellAt({ x: centre.x + 0.97 * x, y: centre.y + 0.97 * y })).toEqual(cell);
      }
    });
  });

  test('the cells that are drawn around a cell are its neighbours by the rules', () => {
    const shape = {
      ...size,
      wrap: tiling.wrap,
      neighbourhood: tiling.hexagons ? ('hex' as const) : undefined,
    };
    forEachCell(wholeOf(size), (cell) => {
      const { x, y } = geometry.centreOf(cell);
      const around = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12).flatMap(
        (angle) =>
          geometry.cellAt({ x: x + 0.9 * Math.cos(angle), y: y + 0.9 * Math.sin(angle) }) ?? [],
      );
      expect(new Set(around.map(cellName))).toEqual(new Set(neighbours(shape, cell).map(cellName)));
    });
  });
});

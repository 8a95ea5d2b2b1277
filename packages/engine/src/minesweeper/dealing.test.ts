import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, errorOf, seeds } from '../../test/play';
import { orThrow } from '../core/result';
import { checkConfig, neighbours, placeMines, presets } from '.';

const total = (layout) => layout.flat().reduce((sum, mines) => sum + mines);

test('a deal has all its bombs, none in the opening and none past the most a cell holds', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(presets)),
      seeds,
      fc.nat(8),
      fc.nat(8),
      (config, seed, row, column) => {
        const layout = orThrow(placeMines(config, seed, { row, column }));
        const cleared = [at(row, column), ...neighbours(config, at(row, column))];
        const opening = cleared.map((cell) => layout[cell.row][cell.column]);
        expect([total(layout), total(opening)]).toEqual([config.mines, 0]);
        expect(Math.max(...layout.flat())).toBeLessThanOrEqual(config.maxPerCell);
      },
    ),
  );
});

test('one seed gives nearly the same board wherever a player starts', () => {
  const [a, b] = [at(0, 0), at(15, 29)].map((first) =>
    orThrow(placeMines(presets.expert, 'near', first)).flat(),
  );
  expect(a.filter((mines, cell) => mines !== b[cell]).length).toBeLessThanOrEqual(16);
});

test('a board too full for an opening protects only the first cell', () => {
  expect(orThrow(placeMines({ width: 3, height: 3, mines: 8 }, 'full', at(1, 1)))).toEqual([
    [1, 1, 1],
    [1, 0, 1],
    [1, 1, 1],
  ]);
});

test('bombs fill slots uniformly, so two share a two-slot cell once in three deals', () => {
  const config = { width: 3, height: 1, mines: 2, maxPerCell: 2, firstClick: 'safe' };
  const deals = Array.from(
    { length: 3000 },
    (_, seed) => orThrow(placeMines(config, `${seed}`, at(0, 0)))[0],
  );
  expect(deals.filter((row) => row.includes(2)).length / deals.length).toBeCloseTo(1 / 3, 1);
});

test.each([
  [{ mines: 81 }, 'invalid-config', 'mines', 'room for 80 bombs, not 81'],
  [{ width: NaN }, 'invalid-config', 'width', 'not NaN'],
  [{ height: 2.5 }, 'invalid-config', 'height', 'whole number'],
  [{ width: 1001 }, 'too-large', 'width', '1000'],
  [{ maxPerCell: 7 }, 'too-large', 'maxPerCell', 'to 6'],
  [{ mines: undefined }, 'invalid-config', 'mines', 'lacks mines'],
  [{ layout: [[1]] }, 'invalid-config', 'layout', '9 rows of 9 cells'],
  [{ bombs: 3 }, 'invalid-config', undefined, 'no setting "bombs"'],
])('a config with %j is refused', (change, code, field, words) => {
  expect(errorOf(checkConfig({ ...presets.beginner, ...change }))).toEqual({
    code,
    field,
    message: expect.stringContaining(words),
  });
});

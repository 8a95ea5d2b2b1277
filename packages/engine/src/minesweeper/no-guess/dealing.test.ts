import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf, seeds, stepAll } from '../../../test/play';
import { failed, orThrow } from '../../core/result';
import { create, placeMinesNoGuess, presets, probabilities, solo, toPosition } from '..';

/** Plays only cells that the exact solver, which shares no code with the dealer, calls safe. */
function statusAfterLogic(state) {
  for (let safe = [state.start]; ;) {
    for (const cell of safe)
      if (!state.ending) state = stepAll(solo, state, [{ type: 'reveal', cell, at: 0 }]).state;
    const { cells } = orThrow(probabilities(toPosition(solo.view(state))));
    safe = cells.flatMap((chances, row) =>
      chances.flatMap((chance, column) => (chance === 0 ? [{ row, column }] : [])),
    );
    if (state.ending || safe.length === 0) return state.status;
  }
}

test.each(Object.entries(presets))('logic alone clears %s', (_, preset) => {
  fc.assert(
    fc.property(seeds, (seed) => {
      expect(statusAfterLogic(orThrow(create({ ...preset, noGuess: true }, seed)))).toBe('won');
    }),
    { numRuns: 12 },
  );
});

test('logic alone clears custom boards, dense ones and several bombs a cell included', () => {
  const side = fc.integer({ min: 5, max: 14 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.integer({ min: 5, max: 40 }),
      fc.integer({ min: 1, max: 6 }),
      seeds,
      (width, height, percent, maxPerCell, seed) => {
        const mines = Math.ceil((width * height * percent) / 100);
        const state = orThrow(create({ width, height, mines, maxPerCell, noGuess: true }, seed));
        expect(state.layout.flat().reduce((sum, count) => sum + count)).toBe(mines);
        expect(Math.max(...state.layout.flat())).toBeLessThanOrEqual(maxPerCell);
        expect(statusAfterLogic(state)).toBe('won');
      },
    ),
    { numRuns: 80 },
  );
});

test('where there is no such board, that is an error', () => {
  const coinToss = { width: 2, height: 2, mines: 1 };
  expect(errorOf(placeMinesNoGuess(coinToss, 'seed')).code).toBe('no-board-found');
  expect(failed(create({ ...coinToss, noGuess: true }, 'seed'))).toBe(true);
});

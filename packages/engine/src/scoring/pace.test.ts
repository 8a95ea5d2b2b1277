import { expect, it } from 'vitest';
import { advanceAll, isTooFast, orThrow, setups, startMatch, viewOf } from '../index';

/** A row in which each safe cell lies between two bombs, and so is one 3BV, played at an even pace. */
function played(threeBV: number, perSecond: number, columns = (index) => 2 * index + 1) {
  const layout = [Array.from({ length: 2 * threeBV + 1 }, (_, column) => 1 - (column % 2))];
  const config = { width: layout[0].length, height: 1, mines: threeBV + 1, layout };
  const match = orThrow(startMatch({ game: 'minesweeper', config }, 'pace'));
  const reveals = Array.from({ length: threeBV }, (_, index) => ({
    type: 'reveal',
    cell: { row: 0, column: columns(index) },
    at: Math.round((1000 * index) / perSecond),
  }));
  return viewOf(orThrow(advanceAll(match, reveals)).match);
}

it.each([
  [170, 58, true],
  [170, 20, true],
  [15, 20, true],
  [5, 500, true],
  [170, 12, false],
  [28, 14, false],
  [2, Infinity, false],
])('takes %i 3BV at %d a second for too fast: %s', (threeBV, perSecond, tooFast) => {
  const view = played(threeBV, perSecond);
  expect(view).toMatchObject({ status: 'won', figures: { threeBV } });
  expect(isTooFast(view)).toBe(tooFast);
});

it('can be given another pace', () => {
  expect([30, 10].map((pace) => isTooFast(played(50, 20), pace))).toEqual([false, true]);
});

it('judges only a win against the timer', () => {
  const lost = played(30, 500, (index) => (index === 29 ? 0 : 2 * index + 1));
  expect([lost.status, isTooFast(lost)]).toEqual(['lost', false]);
  expect(isTooFast(viewOf(orThrow(startMatch(setups.salvo, 'pace'))))).toBe(false);
});

import { expect, test } from 'vitest';
import { orThrow } from '../core/result';
import { presets } from '../minesweeper/presets';
import { setups } from '../presets';
import { startFreshMatch } from './fresh-match';
import { startMatch, viewOf } from './match';

const beginner = { game: 'duel', config: { board: presets.beginner } } as const;

/** Draws "seed 1", "seed 2" and so on, from just after `last`. */
const counting = (last: number) => () => `seed ${++last}`;

test('a duel that starts at least 80% cleared is passed over, and no other', () => {
  const passedOver = Array.from({ length: 60 }, (_, last) => {
    const first = orThrow(startMatch(beginner, `seed ${last + 1}`));
    const fresh = orThrow(startFreshMatch(beginner, counting(last)));
    expect(viewOf(fresh).sides[0].percent).toBeLessThan(80);
    expect(fresh).toEqual(orThrow(startMatch(beginner, fresh.record.seed)));
    const isAnother = fresh.record.seed !== first.record.seed;
    expect(isAnother).toBe(viewOf(first).sides[0].percent >= 80);
    return isAnother;
  });
  expect(passedOver).toContain(true);
});

test('a board whose every deal starts nearly cleared is still played', () => {
  const sparse = { game: 'duel', config: { board: { width: 20, height: 20, mines: 8 } } } as const;
  const match = orThrow(startFreshMatch(sparse, counting(0)));
  expect(match.record.seed).toBe('seed 8');
  expect(viewOf(match).sides[0].percent).toBeGreaterThanOrEqual(80);
});

test('other games take the first seed', () => {
  expect(orThrow(startFreshMatch(setups.classic, counting(0))).record.seed).toBe('seed 1');
});

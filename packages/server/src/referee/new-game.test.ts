import { orThrow, startMatch, viewOf } from '@gridops/engine';
import { setupOf } from '@gridops/table';
import { expect, test, vi } from 'vitest';
import { standardLimits } from '../limits';
import { newSeed } from '../tokens';
import { newGame } from './new-game';

vi.mock('../tokens', { spy: true });

test('a duel that would start nearly cleared is dealt from another seed', () => {
  const offer = { preset: 'duel', board: 'beginner' };
  const setup = orThrow(setupOf(offer));
  const seeds = Array.from({ length: 100 }, (_, index) => `seed ${index}`);
  const cleared = (seed) => viewOf(orThrow(startMatch(setup, seed))).sides[0].percent;
  const poor = seeds.find((seed) => cleared(seed) >= 80);
  const fair = seeds.find((seed) => cleared(seed) < 80);
  vi.mocked(newSeed).mockReturnValueOnce(poor).mockReturnValueOnce(fair);
  expect(newGame(offer, setup, [], 'here', false, standardLimits).match.record.seed).toBe(fair);
});

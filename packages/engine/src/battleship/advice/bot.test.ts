import { expect, test } from 'vitest';
import { orThrow } from '../../core/result';
import { toPosition } from '../either-view';
import { presets } from '../presets';
import { suggest } from '../solver';
import { versus } from '../versus';
import { versusTurn } from './bot';

test.each([
  ['hard', 1, 'person'],
  ['hard', 0, 'dealer'],
  [null, 1, 'dealer'],
] as const)('with the computer %s, player %d fires as against a %s', (computer, first, against) => {
  let state = orThrow(versus.create({ ...presets.classic, computer, first }, 'seed'));
  for (const player of [0, 1] as const)
    state = orThrow(versus.step(state, { type: 'place', player })).state;
  const view = versus.view(state, first);
  const seeds = Array.from({ length: 20 }, (_, game) => `${game}`);
  const openings = (whom: 'person' | 'dealer') =>
    seeds.map((seed) => orThrow(suggest(toPosition(view), { against: whom, seed })).cells[0]);

  expect(openings('person')).not.toEqual(openings('dealer'));
  expect(seeds.map((seed) => orThrow(versusTurn(view, { strength: 'hard', seed })).moves)).toEqual(
    openings(against).map((cell) => [{ type: 'fire', cell }]),
  );
});

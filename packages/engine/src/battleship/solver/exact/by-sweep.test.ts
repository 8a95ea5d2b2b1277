import { expect, test } from 'vitest';
import { orThrow } from '../../../core/result';
import { create, presets, step, toPosition, view } from '../../index';
import { problemOf } from '../problem';
import { countBySweep } from './by-sweep';
import { searchOf } from './count';
import { shipChoicesOf } from './ship-choices';

test('the sweep counts what the search does, with wounded ships, wrecks and bent ones', () => {
  const ships = [...presets.sonar.ships.slice(1, 4), ...presets.sonar.ships.slice(6)];
  let [wounded, sunk] = [0, 0];
  for (let seed = 0; seed < 24; seed++) {
    const config = { width: 7, height: 7, touching: false, announceSunk: seed % 3 > 0, ships };
    let state = orThrow(create(config, String(seed)));
    for (let shot = 0; shot < 6 + seed; shot++) {
      const cell = { row: Math.floor(((19 * shot) % 49) / 7), column: ((19 * shot) % 49) % 7 };
      state = orThrow(step(state, { type: 'fire', cell })).state;
    }
    const problem = orThrow(problemOf(toPosition(view(state))));
    const choices = shipChoicesOf(problem).map(({ taken }) => ({ taken, weight: 1 }));
    const counted = searchOf(problem, Infinity).countAll(choices);
    expect(countBySweep(problem, choices, Infinity)).toEqual(counted);
    wounded += Number(problem.openHits.length > 0);
    sunk += Number(problem.wrecks.length > 0);
  }
  expect(Math.min(wounded, sunk)).toBeGreaterThan(4);
});

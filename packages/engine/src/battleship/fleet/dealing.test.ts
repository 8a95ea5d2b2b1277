import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, errorOf, seeds } from '../../../test/play';
import { orThrow } from '../../core/result';
import { checkFleet, placeFleet, presets, resolveShot, straight } from '..';

const fleetOf = (...lengths) =>
  lengths.map((length, index) => ({ name: `Ship ${index}`, cells: straight(length) }));
const many = (count, length) => fleetOf(...Array(count).fill(length));

test('every preset deals a legal fleet', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(presets)), seeds, (config, seed) => {
      const fleet = orThrow(placeFleet(config, seed));
      expect(orThrow(checkFleet(config, fleet))).toEqual(fleet);
    }),
  );
});

test.each([
  // Placed one after another, a first ship at either end would leave its layouts under-represented.
  [{ width: 6, height: 1, ships: fleetOf(3, 2) }, 6],
  [{ width: 3, height: 3, touching: false, ships: fleetOf(2, 1) }, 24],
])('every layout is equally likely: %#', (config, layouts) => {
  const deals = 150 * layouts;
  const seen = new Map();
  for (let seed = 0; seed < deals; seed++) {
    const key = JSON.stringify(orThrow(placeFleet(config, `${seed}`)));
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  expect(seen.size).toBe(layouts);
  expect([...seen.values()].reduce((sum, count) => sum + (count - 150) ** 2 / 150, 0)).toBeLessThan(
    2 * layouts + 10,
  );
});

test('each ship is equally likely to be the absent one', () => {
  const names = Array.from({ length: 900 }, (_, seed) =>
    orThrow(placeFleet(presets.salvo, `${seed}`)).map(({ name }) => name),
  );
  for (const { name } of presets.salvo.ships)
    expect(names.filter((dealt) => !dealt.includes(name)).length / 900).toBeCloseTo(1 / 6, 1);
});

test.each([
  [{ width: 10, height: 10, ships: many(20, 5) }],
  [{ width: 9, height: 9, touching: false, ships: many(25, 1) }],
  [{ width: 18, height: 18, touching: false, ships: many(32, 2) }],
])('a fleet too tight to deal uniformly is placed by search: %#', (config) => {
  expect(orThrow(checkFleet(config, orThrow(placeFleet(config, 'tight'))))).toHaveLength(
    config.ships.length,
  );
});

test.each([
  [{ width: 3, height: 3, ships: fleetOf(4) }, 'too big for the board'],
  [{ width: 3, height: 3, ships: many(4, 3) }, 'cannot fit'],
  [{ width: 4, height: 4, touching: false, ships: many(5, 1) }, 'cannot fit'],
  [{ width: 10, height: 10, ships: many(25, 4) }, 'fit'],
])('a fleet that cannot fit is an error: %#', (config, words) => {
  expect(errorOf(placeFleet(config, 'seed'))).toEqual({
    code: 'fleet-does-not-fit',
    message: expect.stringContaining(words),
  });
});

test.each([
  [{ ships: many(33, 1) }, 'at most 32 ships'],
  [
    {
      ships: [
        {
          name: 'Split',
          cells: [
            [0, 0],
            [1, 1],
          ],
        },
      ],
    },
    'joined edge to edge',
  ],
  [{ ships: [{ name: 'Nothing', cells: [] }] }, 'joined edge to edge'],
  [{ ships: [...fleetOf(1), ...fleetOf(2)] }, 'Two ships are named "Ship 0"'],
  [{ deployed: 6 }, 'Cannot deploy 6 of 5 ships'],
  [{ width: 65 }, 'from 1 to 64'],
])('a bad config names its cause: %#', (change, words) => {
  expect(errorOf(placeFleet({ ...presets.classic, ...change }, 'seed')).message).toContain(words);
});

const rules = { width: 4, height: 4, touching: false, ships: fleetOf(2, 1) };
const pair = { name: 'Ship 0', cells: [at(1, 0), at(0, 0)] };
const boatAt = (row, column) => ({ name: 'Ship 1', cells: [at(row, column)] });

test.each([
  [[pair, boatAt(0, 0)], 'overlaps the Ship 0 at A1'],
  [[pair, boatAt(2, 1)], 'touches the Ship 0 at B3'],
  [[pair, boatAt(4, 3)], 'runs off the board'],
  [[{ ...pair, cells: [at(0, 0), at(1, 1)] }], 'not the shape'],
  [[pair, pair], 'placed twice'],
  [[{ ...pair, name: 'Raft' }], 'no ship named "Raft"'],
  [[pair], 'needs 2 of its ships placed, not 1'],
])('placing by hand is checked: %#', (fleet, words) => {
  expect(errorOf(checkFleet(rules, fleet))).toEqual({
    code: 'invalid-placement',
    message: expect.stringContaining(words),
  });
});

test('a fleet may be checked while it is being placed', () => {
  expect(orThrow(checkFleet(rules, [pair], { partial: true }))).toEqual([pair]);
});

test('a shot sinks a ship when it hits its last intact cell', () => {
  const fleet = [pair, boatAt(3, 3)];
  expect(resolveShot(fleet, at(2, 2))).toEqual({ hit: false, sunk: null });
  expect(resolveShot(fleet, at(0, 0))).toEqual({ hit: true, sunk: null });
  expect(resolveShot(fleet, at(1, 0), [at(0, 0)])).toEqual({ hit: true, sunk: 'Ship 0' });
  expect(resolveShot(fleet, at(1, 0), pair.cells)).toEqual({ hit: true, sunk: null });
});

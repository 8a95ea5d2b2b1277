import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boundsOf,
  canPlace,
  checkFleet,
  failed,
  moveShip,
  orThrow,
  placeFleet,
  presets,
  replaceShip,
  turnShip,
} from '..';

const config = presets.classic;

test('turning a ship swaps its sides and keeps the fleet legal', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(4), (seed, index) => {
      const fleet = orThrow(placeFleet(config, String(seed)));
      const ship = turnShip(fleet[index], fleet, config);
      expect(boundsOf(ship.cells).width).toBe(boundsOf(fleet[index].cells).height);
      expect(failed(checkFleet(config, replaceShip(fleet, ship)))).toBe(false);
    }),
    { seed: 1 },
  );
});

test('a ship dragged past the edge stops at it', () => {
  const ship = {
    name: 'Destroyer',
    cells: [
      { row: 3, column: 3 },
      { row: 3, column: 4 },
    ],
  };
  expect(moveShip(ship, { row: -4, column: 40 }, config).cells).toEqual([
    { row: 0, column: 8 },
    { row: 0, column: 9 },
  ]);
});

test('a ship can be placed where it lies, and not on another', () => {
  const fleet = orThrow(placeFleet(config, 'seed'));
  const onFirst = { name: fleet[1].name, cells: fleet[0].cells.slice(1) };
  expect([canPlace(fleet[1], fleet, config), canPlace(onFirst, fleet, config)]).toEqual([
    true,
    false,
  ]);
});

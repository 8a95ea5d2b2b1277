import { failed, orThrow, placeFleet } from '@gridops/engine';
import { checkFleet, presets } from '@gridops/engine/battleship';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf, movedTo, turned, withShip } from './berths';

const config = presets.classic;

test('turning a ship swaps its sides and keeps the fleet legal', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(4), (seed, index) => {
      const fleet = orThrow(placeFleet(config, String(seed)));
      const ship = turned(fleet[index], fleet, config);
      expect(boundsOf(ship.cells).width).toBe(boundsOf(fleet[index].cells).height);
      expect(failed(checkFleet(config, withShip(fleet, ship)))).toBe(false);
    }),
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
  expect(movedTo(ship, { row: -4, column: 40 }, config).cells).toEqual([
    { row: 0, column: 8 },
    { row: 0, column: 9 },
  ]);
});

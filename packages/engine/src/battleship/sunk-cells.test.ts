import { battleship, cellName, orThrow, parseCells } from '../index';
import { expect, it } from 'vitest';
import { sunkCells } from './sunk-cells';

const ships = [{ name: 'Boat', cells: battleship.straight(2) }];

/** What is known once these cells are hit in turn, and the last hit sinks the boat. */
function sunkAfter(hits) {
  const cells = orThrow(parseCells(hits, { width: 5, height: 5 }));
  const rounds = cells.map((cell) => ({
    shots: [{ ...cell, hit: true }],
    sunk: cell === cells.at(-1) ? ['Boat'] : [],
  }));
  return [...sunkCells({ fleet: null, rounds }, ships)].sort();
}

it('marks a sunk ship, and not a hit beside it', () => {
  expect(sunkAfter('c1 b1 a1')).toEqual(['A1', 'B1']);
});

it('marks only what is certain where the ship could lie two ways', () => {
  expect(sunkAfter('a1 c1 b1')).toEqual(['B1']);
});

it('never marks a ship that is afloat, in games with touching ships and salvos', () => {
  let marked = 0;
  for (let seed = 0; seed < 20; seed++) {
    const config = { ...battleship.presets.salvo, width: 6, height: 6, rounds: null };
    let state = orThrow(battleship.solo.create(config, String(seed)));
    for (let shot = 0; !battleship.solo.view(state).over; shot++) {
      const { target } = battleship.solo.view(state);
      const truth = state.target.fleet.filter(({ name }) => target.tally.sunk.includes(name));
      const shown = [...sunkCells(target, config.ships)];
      expect(truth.flatMap(({ cells }) => cells.map(cellName))).toEqual(
        expect.arrayContaining(shown),
      );
      marked += shown.length;
      const cell = { row: Math.floor(shot / 6), column: shot % 6 };
      state = orThrow(battleship.solo.step(state, { type: 'fire', cell })).state;
    }
  }
  expect(marked).toBeGreaterThan(100);
});

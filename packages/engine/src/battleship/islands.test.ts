import { expect, test } from 'vitest';
import { battleship, cellName, orThrow, placeFleet, presetOf, type Cell } from '../index';

const { create, step, view, presets, probabilities, suggest, toPosition, straight } = battleship;
const at = (row, column) => ({ row, column });
const boat = (name, length) => ({ name, cells: straight(length) });
const names = (cells: readonly Cell[]) => cells.map(cellName).join(' ');

/** Two boats that may not touch have just twelve layouts in the waters `..#../.###.`. */
const strait = {
  width: 5,
  height: 2,
  touching: false,
  ships: [boat('Tug', 2), boat('Buoy', 1)],
  islands: [at(0, 2), at(1, 1), at(1, 2), at(1, 3)],
};

test('fleets are dealt evenly beside islands and never on them, as the exact odds say', () => {
  const seen = new Map<string, number>();
  for (let seed = 0; seed < 2400; seed++) {
    const layout = orThrow(placeFleet(strait, String(seed))).map(({ cells }) => names(cells));
    seen.set(String(layout), (seen.get(String(layout)) ?? 0) + 1);
  }
  // The tug lies two ways in either bay, and the buoy on any of the other bay's three cells.
  expect(seen.size).toBe(12);
  for (const times of seen.values()) expect(Math.abs(times - 200)).toBeLessThan(55);
  const { layouts, cells } = orThrow(probabilities(toPosition(view(orThrow(create(strait, 'a'))))));
  expect(layouts).toBe(12n);
  expect(cells.flat().map((chance) => Math.round(12 * chance))).toEqual([
    8, 5, 0, 5, 8, 5, 0, 0, 0, 5,
  ]);
});

test('an island takes no shot, no ship and no place in a salvo', () => {
  const state = orThrow(create({ ...strait, salvo: 9 }, 'a'));
  expect(step(state, { type: 'fire', cell: at(0, 2) }).left.message).toMatch(/C1 is an island/);
  expect(view(state).target.salvo).toBe(6);
  expect(battleship.legalMoves(view(state))).toHaveLength(6);
  expect(orThrow(suggest(toPosition(view(state)), { salvo: 9 })).cells).toHaveLength(6);
  expect(battleship.toText(view(state))).toContain('2 . ^ ^ ^ .');
  const aground = [{ name: 'Buoy', cells: [at(1, 1)] }];
  expect(battleship.checkFleet(strait, aground, { partial: true }).left.message).toMatch(
    /aground at B2/,
  );
});

test('islands are checked, and have one form', () => {
  const { islands, ...open } = presets.islands;
  const config = orThrow(
    battleship.checkConfig({ ...open, islands: [...islands, ...islands].reverse() }),
  );
  expect(presetOf({ game: 'versus', config })).toBe('islands');
  expect(orThrow(battleship.checkConfig({ ...open, islands: [] }))).toStrictEqual(presets.classic);
  expect(create({ ...strait, islands: [at(2, 0)] }, 'a').left).toMatchObject({ field: 'islands' });
  expect(create({ ...strait, ships: [boat('Barge', 3)] }, 'a').left.code).toBe(
    'fleet-does-not-fit',
  );
  const position = {
    ...strait,
    announceSunk: true,
    turns: [{ shots: [{ ...at(0, 2), hit: true }] }],
  };
  expect(probabilities(position).left.message).toMatch(/C1 is an island/);
});

import { battleship, orThrow, setups } from '@gridops/engine';
import { expect, test } from 'vitest';
import { checkCustomBattle, customBattleOf } from './custom-battle';
import { readFleetDrawing } from './fleet-drawing';

const plain = customBattleOf(setups.classic);

test('the values of a game give its rules back', () => {
  const battle = customBattleOf(setups['sea-battle']);
  expect(battle).toMatchObject({ ships: '4,3,3,2,2,2,1,1,1,1', markAroundSunk: true });
  expect(customBattleOf(orThrow(checkCustomBattle(battle)))).toEqual(battle);
});

test('a setting that the form hides is ignored', () => {
  const alone = { ...plain, computer: null, salvoByShips: true, markAroundSunk: true };
  expect(orThrow(checkCustomBattle(alone))).toEqual(
    orThrow(checkCustomBattle({ ...plain, computer: null })),
  );
  const byShips = { ...plain, salvoByShips: true, salvo: NaN, rounds: 3 };
  expect(orThrow(checkCustomBattle(byShips)).config).toMatchObject({
    salvoByShips: true,
    salvo: 1,
  });
});

test.each([
  [{ width: 65 }, 'width', 'from 1 to 64'],
  [{ salvo: 0 }, 'salvo', 'from 1 to 100'],
  [{ ships: '' }, 'ships', 'like 5,4,3,3,2'],
  [{ ships: '3 big' }, 'ships', 'like 5,4,3,3,2'],
  [{ ships: '1000000000' }, 'ships', 'from 1 to 10 long'],
  [{ ships: '1 '.repeat(33) }, 'ships', 'at most 32'],
])('%j is refused beside its field', (changes, field, words) => {
  const { left } = checkCustomBattle({ ...plain, ...changes });
  expect(left).toMatchObject({ field, message: expect.stringContaining(words) });
});

const small = {
  width: 3,
  height: 2,
  ships: ['Tug', 'Barge'].map((name) => ({ name, cells: battleship.straight(2) })),
};

test('in a drawing, letters tell touching ships apart, and name them in order', () => {
  const [tug, barge] = orThrow(readFleetDrawing(small, 'BA.\nBA.\n'));
  expect([tug.name, tug.cells[0].column, barge.cells[0].column]).toEqual(['Tug', 1, 0]);
});

test.each([
  ['##.\n##.', 'no ship left with the shape drawn at A1'],
  ['##.\n...', 'needs 2 of its ships'],
  ['##.', '2 rows of 3 cells'],
  ['#.#\n#~#', 'Row 2 is not'],
])('the drawing %j is refused', (drawing, words) => {
  expect(readFleetDrawing(small, drawing).left.message).toContain(words);
});

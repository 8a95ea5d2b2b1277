import { expect, test } from 'vitest';
import { create, fleetToText, orThrow, straight, toText, versus, view } from '.';
import { at, errorOf, stepAll } from '../../test/play';

const config = { width: 3, height: 2, ships: [{ name: 'Tug', cells: straight(2) }] };
const fleet = [{ name: 'Tug', cells: [at(0, 0), at(0, 1)] }];
const fire = (player, row, column) => ({ type: 'fire', player, cell: at(row, column) });
const lines = (text) => text.split('\n');

const { state } = stepAll(
  versus,
  orThrow(create({ ...config, players: 2, salvo: 2, first: 0 }, 'text')),
  [
    ...[0, 1].map((player) => ({ type: 'place', player, fleet })),
    ...[fire(0, 0, 0), fire(0, 1, 2), fire(1, 1, 1)],
  ],
);

test('each viewer is written what they may see of each board', () => {
  expect(lines(toText(view(state, 0)))).toEqual(['  A B C', '1 X . .', '2 . . o']);
  expect(toText(view(state, 1), { style: 'emoji' })).toBe('🟦🟦🟦\n🟦🎯🟦');
  expect(toText(view(state, 1), { style: 'emoji', player: 0 })).toBe('💥🚢🟦\n🟦🟦⚪');
  expect(toText(view(state), { style: 'emoji' })).toBe('🟦🟦🟦\n🟦🟦🟦');
});

test('line counts follow the rows and columns', () => {
  const row = orThrow(create({ ...config, width: 2, height: 1, lineCounts: true }, 'text'));
  expect(lines(toText(view(row)))).toEqual(['  A B', '1 . . 2', '  1 1']);
});

test('spoilers hide a fleet, but not its counts', () => {
  expect(lines(orThrow(fleetToText(config, fleet)))).toEqual(['  A B C', '1 # # .', '2 . . .']);
  const text = fleetToText({ ...config, lineCounts: true }, fleet, { style: 'spoilers' });
  expect(lines(orThrow(text))).toEqual(['||🚢||||🚢||||🟦||2️⃣', '||🟦||||🟦||||🟦||0️⃣', '1️⃣1️⃣0️⃣']);
});

test('a bad config, fleet or style is an error', () => {
  expect(errorOf(fleetToText({ ...config, width: 1e9 }, fleet)).code).toBe('too-large');
  expect(errorOf(fleetToText({ ...config, width: 1 }, fleet)).code).toBe('invalid-placement');
  expect(errorOf(fleetToText(config, fleet, { style: 7 })).field).toBe('style');
});

import { expect, test } from 'vitest';
import { legalMoves, orThrow, setups, startMatch, toText, viewOf } from '.';
import { errorOf } from '../test/play';

const viewFor = (preset) => viewOf(orThrow(startMatch(setups[preset], 'text')), 0);

test.each([
  ['beginner', 9],
  ['duel', 16],
  ['salvo', 16],
  ['classic', 10],
])('a view of %s is written in %i lines of emoji', (preset, lines) => {
  expect(orThrow(toText(viewFor(preset), { style: 'emoji' }))).toMatch(
    new RegExp(`^([^\\nA-Z#.]+(\\n|$)){${lines}}$`),
  );
});

test("a game of one's own answers with its members, and without them gets an error", () => {
  const view = { game: 'coin' };
  const coin = { legalMoves: () => [{ type: 'toss' }], toText: (_, { style }) => `${style} coin` };
  expect(orThrow(legalMoves(view, coin))).toEqual([{ type: 'toss' }]);
  expect(orThrow(toText(view, { style: 'emoji' }, coin))).toBe('emoji coin');
  expect(errorOf(legalMoves(view, {})).message).toContain('no legalMoves member');
  expect(errorOf(toText(view)).code).toBe('invalid-config');
});

test('a damaged view or a bad option is an error', () => {
  expect(errorOf(legalMoves({ game: 'duel' })).code).toBe('invalid-position');
  expect(errorOf(toText(null)).code).toBe('invalid-position');
  expect(errorOf(toText(viewFor('classic'), { player: 2 })).field).toBe('player');
});

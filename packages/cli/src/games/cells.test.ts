import { cellName, orThrow, setups, startMatch, viewOf } from '@gridops/engine';
import { expect, it } from 'vitest';
import { gameOf } from '.';

const view = viewOf(orThrow(startMatch(setups.beginner, 'seed')));

it.each([
  ['f 7', 'reveal F7'],
  ['c 3 f 4', 'reveal C3, reveal F4'],
  ['f f7', 'flag F7'],
  ['F 7b', 'flag B7'],
  ['f 7,2', 'flag B7'],
  ['flag b 7; c8', 'flag B7, flag C8'],
  ['c c3', 'chord C3'],
])('tells a verb from a column in %j', (line, meaning) => {
  const moves = orThrow(gameOf(view).read(line, view));
  expect(moves.map(({ type, cell }) => `${type} ${cellName(cell)}`).join(', ')).toBe(meaning);
});

it.each([
  ['flag', /Say where/],
  ['f 99', /off the board/],
  ['A1 what B2', /not a cell|off the board/],
])('plays none of %j', (line, message) => {
  expect(() => orThrow(gameOf(view).read(line, view))).toThrow(message);
});

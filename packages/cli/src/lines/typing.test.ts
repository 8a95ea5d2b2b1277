import { cellName, orThrow, setups, startMatch } from '@gridops/engine';
import { ReplayTable, screenOf } from '@gridops/table';
import { expect, it } from 'vitest';
import { readLine } from './typing';

const screen = screenOf(new ReplayTable(orThrow(startMatch(setups.beginner, 'seed'))).snapshot());

it.each([
  ['f 7', 'reveal F7'],
  ['c 3 f 4', 'reveal C3, reveal F4'],
  ['f f7', 'flag F7'],
  ['F 7b', 'flag B7'],
  ['f 7,2', 'flag B7'],
  ['flag b 7; c8', 'flag B7, flag C8'],
  ['c c3', 'chord C3'],
])('tells a verb from a column in %j', (line, meaning) => {
  const moves = orThrow(readLine(line, screen));
  expect(moves.map(({ type, cell }) => `${type} ${cellName(cell)}`).join(', ')).toBe(meaning);
});

it.each([
  ['flag', /Say where/],
  ['f 99', /off the board/],
  ['A1 what B2', /not a cell|off the board/],
])('plays none of %j', (line, message) => {
  expect(() => orThrow(readLine(line, screen))).toThrow(message);
});

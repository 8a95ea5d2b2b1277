import { failed, orThrow, setups, startMatch } from '@gridops/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRoute } from '../../kit/route';
import { dealAddress, readLevel } from './address';

const setup = fc.constantFrom(
  setups.extreme,
  setups['sonar-easy'],
  { ...setups.beginner, config: { ...setups.beginner.config, noGuess: true } },
  { ...setups.classic, config: { ...setups.classic.config, computer: 'hard', first: 1 } },
);

test('the address of a deal leads to the same deal, whatever its seed', () => {
  fc.assert(
    fc.property(setup, fc.string({ unit: 'grapheme', minLength: 1 }), (asked, seed) => {
      const match = startMatch(asked, seed);
      fc.pre(!failed(match));
      const { record } = orThrow(match);
      const { hash } = new URL(dealAddress(record), 'https://example.org');
      const level = orThrow(readLevel(parseRoute(hash)));
      expect(orThrow(startMatch(level.setup, level.seed)).record).toEqual(record);
    }),
  );
});

test('a game that no address describes has none', () => {
  const narrow = { game: 'battleship', config: { ...setups.sonar.config, width: 12 } };
  expect(dealAddress(orThrow(startMatch(narrow, 'a')).record)).toBeNull();
  expect(dealAddress(orThrow(startMatch(setups.duel, 'a')).record)).toBeNull();
});

test.each([
  ['#/play/custom', /width/],
  ['#/play/custom?width=9&height=x&bombs=1', /Height/],
  ['#/play/custom?game=duel', /no game that can be customised/],
  ['#/play/custom?game=versus&ships=11', /from 1 to 10 long/],
  ['#/play/classic?computer=admiral', /easy, medium, hard/],
  ['#/play/beginner?seed=a&start=Z99', /off the board/],
])('%s is refused with the reason', (address, reason) => {
  expect(() => orThrow(readLevel(parseRoute(address)))).toThrow(reason);
});

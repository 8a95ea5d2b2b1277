import { failed, orThrow, setups, startMatch, whyUnranked } from '@gridops/engine';
import { expect, test } from 'vitest';
import { readClock, resumeMatch } from '..';

test('more than five minutes away from a timed game is a pause', () => {
  const after = (setup, away) => {
    const { match, idle } = resumeMatch(orThrow(startMatch(setup, 'seed')), away);
    return [whyUnranked(match.record), idle];
  };
  expect(after(setups.beginner, 300_000)).toEqual([null, 300_000]);
  expect(after(setups.beginner, 300_001)).toEqual(['pause', 0]);
  expect(after(setups.beginner, -5)).toEqual([null, 0]);
  expect(after(setups.sonar, 900_000)[0]).toBeNull();
});

test('a clock is read as people type it, and an error names its field', () => {
  expect(orThrow(readClock(' 1,5 ', '２'))).toEqual({ initial: 90_000, increment: 2000 });
  expect([readClock('', 0), readClock(3, 'soon')].map(({ left }) => left.field)).toEqual([
    'minutes',
    'seconds',
  ]);
});

test.each([
  [1 / 60, 0],
  [0.01, 0],
  [1440, 3600],
  [1440.1, 0],
  [1, 3601],
  [1, -1],
])('a clock of %d+%d is accepted just if a duel accepts it', (minutes, seconds) => {
  const clock = { initial: Math.round(60_000 * minutes), increment: 1000 * seconds };
  const duel = startMatch(
    { game: 'duel', config: { board: setups.beginner.config, clock } },
    'seed',
  );
  expect(failed(readClock(minutes, seconds))).toBe(failed(duel));
});

import { orThrow, setups, startMatch, whyUnranked } from '@gridops/engine';
import { expect, test } from 'vitest';
import { resumeMatch } from '..';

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

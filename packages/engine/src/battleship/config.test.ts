import { expect, test } from 'vitest';
import { checkConfig, create, orThrow, presets, view } from '.';

test.each(['classic', 'salvo-versus'])('%s can be spread into a game for one', (preset) => {
  const seen = view(orThrow(create({ ...presets[preset], players: 1 }, 'seed')));
  expect(seen).toMatchObject({ game: 'battleship', status: 'playing' });
  expect(seen.config).not.toHaveProperty('first');
});

test('a game for one with its limits lifted can be spread into a game for two', () => {
  expect(orThrow(checkConfig({ ...presets.salvo, players: 2, rounds: null })).players).toBe(2);
});

test.each([
  [{ ...presets.classic, players: 1, computer: 'hard' }, /^Remove "computer": .*no opponent/],
  [
    { ...presets.salvo, players: undefined, equalTurns: true },
    /^Remove "equalTurns": .*players: 2/,
  ],
  [{ ...presets.sonar, players: 2 }, /^Remove "missStreak", "guesses": a game for two/],
])('a setting that would be lost is named, with the reason', (config, message) => {
  expect(checkConfig(config).left.message).toMatch(message);
});

test('checkConfig fills in the defaults that create does', () => {
  const config = { width: 5, height: 5, ships: [{ name: 'Raft', cells: [[0, 0]] }] };
  for (const each of [config, { ...config, players: 2 }])
    expect(orThrow(checkConfig(each))).toEqual(orThrow(create(each, 'seed')).config);
});

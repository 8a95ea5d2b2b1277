import { expect, test } from 'vitest';
import { rankedPresets, scoreUnit, setups, traitsOf } from '.';

const plain = { players: 1, timed: false, computer: null, undoable: true, dealt: true };
const varied = ({ game, config }, changes) => ({ game, config: { ...config, ...changes } });

test.each([
  [setups.sonar, {}],
  [setups.expert, { timed: true }],
  [varied(setups.beginner, { layout: [[0, 1]] }), { timed: true, dealt: false }],
  [setups.duel, { players: 2, timed: true, undoable: false }],
  [
    varied(setups.duel, { computer: 'easy' }),
    { players: 2, timed: true, undoable: false, computer: 'easy' },
  ],
  [varied(setups.classic, { computer: 'hard' }), { players: 2, computer: 'hard' }],
  [{ game: 'constructor', config: {} }, {}],
])('a setup has the traits of its game and config (%#)', (setup, traits) => {
  expect(traitsOf(setup)).toEqual({ ...plain, ...traits });
});

test('each leaderboard has its unit, in the order of a menu', () => {
  expect(rankedPresets.map((preset) => `${preset} ${scoreUnit(preset)}`)).toEqual([
    ...['beginner', 'intermediate', 'advanced', 'expert', 'extreme'].map((name) => `${name} time`),
    ...['hex', 'torus', 'knight'].map((name) => `${name} time`),
    ...['sonar', 'sonar-easy', 'salvo', 'salvo-long'].map((name) => `${name} points`),
    'classic shots',
    'islands shots',
    ...['solitaire', 'solitaire-easy', 'solitaire-hard'].map((name) => `${name} time`),
  ]);
});

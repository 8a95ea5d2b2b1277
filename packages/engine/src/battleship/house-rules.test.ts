import { describe, expect, test } from 'vitest';
import { at, botGame, errorOf, stepAll } from '../../test/play';
import {
  hint,
  leaderboardOf,
  oddsFor,
  orThrow,
  presetOf,
  replay,
  review,
  setups,
  startMatch,
  traitsOf,
  viewOf,
  whyUnranked,
} from '..';
import { checkConfig, create, legalMoves, placeFleet, presets, solo, straight, versus } from '.';

// The Tug is at A1 and B1, and the Buoy at D4.
const fleet = [
  { name: 'Tug', cells: [at(0, 0), at(0, 1)] },
  { name: 'Buoy', cells: [at(3, 3)] },
];
const board = {
  width: 4,
  height: 4,
  touching: false,
  ships: [
    { name: 'Tug', cells: straight(2) },
    { name: 'Buoy', cells: straight(1) },
  ],
};
const [bow, stern, buoy] = fleet.flatMap(({ cells }) => cells);
const water = [at(3, 0), at(3, 1), at(2, 0), at(2, 1)];

const fire = (cell) => ({ type: 'fire', cell });

const alone = (rules, cells) =>
  stepAll(solo, orThrow(create({ ...board, ...rules, fleet }, 'seed')), cells.map(fire));

/** Fires each shot for whoever has the turn, and lists who that was. */
function together(rules, cells) {
  const start = orThrow(create({ ...board, ...rules, players: 2, first: 0 }, 'seed'));
  const placings = [0, 1].map((player) => ({ type: 'place', player, fleet }));
  let played = stepAll(versus, start, placings);
  const firers = cells.map((cell) => {
    const player = played.view.turn;
    played = stepAll(versus, played.state, [{ ...fire(cell), player }]);
    return player;
  });
  return { ...played, firers };
}

describe('extraShotOnHit', () => {
  const extra = { extraShotOnHit: true };

  test('the turn passes only on a miss', () => {
    const { firers } = together(extra, [bow, stern, water[0], buoy, water[0], water[1]]);
    expect(firers).toEqual([0, 0, 0, 1, 1, 0]);
  });

  test('one hit in a salvo earns another salvo', () => {
    const { firers } = together({ ...extra, salvo: 2 }, [bow, ...water.slice(0, 3), bow]);
    expect(firers).toEqual([0, 0, 0, 0, 1]);
  });

  test('with equal turns, the answer to a win lasts until it misses', () => {
    const [rules, win] = [{ ...extra, equalTurns: true }, [bow, stern, buoy]];
    expect(together(rules, [...win, bow]).view).toMatchObject({ over: false, turn: 1 });
    expect(together(rules, [...win, bow, water[0]]).view.outcome.winner).toBe(0);
    expect(together(rules, [...win, ...win]).view.outcome).toEqual({
      winner: null,
      reason: 'points',
    });
  });

  test('alone, a turn with a hit spends no round', () => {
    const rules = { ...extra, rounds: 2 };
    expect(alone(rules, [bow, water[0], stern]).view).toMatchObject({ roundsLeft: 1, over: false });
    expect(alone(rules, [bow, water[0], stern, water[1]]).view.ending).toBe('out-of-rounds');
  });
});

describe('salvoByShips', () => {
  const byShips = { salvoByShips: true };

  test('a side loses a shot with each of its own ships, whatever salvo says', () => {
    const { firers, view } = together({ ...byShips, salvo: 5 }, [
      buoy,
      bow,
      bow,
      ...water.slice(2),
    ]);
    expect(firers).toEqual([0, 0, 1, 0, 0]);
    expect(view.targets.map(({ salvo }) => salvo)).toEqual([2, 1]);
  });

  test('a sunk fleet has no shot to answer with', () => {
    const { view } = together({ ...byShips, equalTurns: true }, [bow, stern, bow, buoy, water[0]]);
    expect(view.outcome).toEqual({ winner: 0, reason: 'fleet-sunk' });
  });
});

describe('markAroundSunk', () => {
  const marking = { markAroundSunk: true };

  test('marks what is still unknown around a ship once it sinks, at no cost', () => {
    const rules = { ...marking, missStreak: 2, guesses: 3, scoring: { hit: 0, miss: -1 } };
    const { view, state, events } = alone(rules, [at(1, 1), bow, stern]);
    expect(view.target.rounds.map(({ marked }) => marked)).toEqual([
      undefined,
      undefined,
      [at(0, 2), at(1, 0), at(1, 2)],
    ]);
    expect(view).toMatchObject({ score: -1, guesses: 4, missStreak: 0, over: false });
    expect(view.target.tally).toMatchObject({ shots: 3, misses: 1 });
    expect(events.filter(({ type }) => type === 'shot')).toHaveLength(3);
    expect(legalMoves(view)).toHaveLength(10);
    expect(errorOf(solo.step(state, fire(at(1, 0)))).message).toBe(
      'A2 is beside a sunk ship, so it is water.',
    );
  });

  test('a salvo shrinks to the cells that are left, and a hint names just those', () => {
    const { view } = alone({ ...marking, salvo: 7 }, [bow, stern, ...water, at(0, 3)]);
    const left = legalMoves(view).map(({ cell }) => cell);
    expect([view.target.salvo, left.length]).toEqual([5, 5]);
    expect(new Set(orThrow(hint(view)).cells)).toEqual(new Set(left));
    expect(orThrow(oddsFor(view)).cells[3][3]).toBeCloseTo(1 / 5);
  });
});

test.each([
  [{ ...presets.salvo, salvoByShips: true }, 'salvoByShips', /needs two sides/],
  [{ ...presets.classic, salvoByShips: true, announceSunk: false }, 'salvoByShips', /announced/],
  [{ ...presets.classic, markAroundSunk: true }, 'markAroundSunk', /may not touch/],
  [{ ...presets.sonar, markAroundSunk: true }, 'markAroundSunk', /announced/],
  [{ ...presets.classic, extraShotOnHit: 'yes' }, 'extraShotOnHit', /must be boolean/],
  [{ ...board, players: 2, fleet }, 'fleet', /each side places its own/],
  [{ ...board, fleet: fleet.slice(1) }, 'fleet', /needs 2 of its ships/],
  [{ ...board, fleet: [fleet[0], { name: 'Buoy', cells: [at(1, 2)] }] }, 'fleet', /touches/],
])('a senseless config is refused by name: %#', (config, field, message) => {
  const error = errorOf(checkConfig(config));
  expect(error).toMatchObject({ code: 'invalid-config', field });
  expect(error.message).toMatch(message);
});

test('a rule that is off leaves no trace, so the game is still its preset', () => {
  const off = { extraShotOnHit: false, salvoByShips: false, markAroundSunk: undefined };
  for (const preset of [presets.sonar, presets.classic])
    expect(orThrow(checkConfig({ ...preset, ...off }))).toStrictEqual(preset);
  expect(presetOf(orThrow(startMatch(setups['sea-battle'], 'seed')).record)).toBe('sea-battle');
});

test('a given fleet is played and recorded, but is in no view and on no leaderboard', () => {
  const given = orThrow(placeFleet(presets.sonar, 'another seed'));
  const setup = { game: 'battleship', config: { ...presets.sonar, fleet: given } };
  const match = orThrow(startMatch(setup, 'seed'));
  const view = viewOf(match, 0);
  expect(orThrow(replay(match.record)).state.target.fleet).toEqual(given);
  expect(view.config).toStrictEqual(presets.sonar);
  expect([leaderboardOf(view), whyUnranked(match.record)]).toEqual([null, 'custom']);
  expect(traitsOf(match.record).dealt).toBe(false);
});

test.each(['easy', 'medium', 'hard'])(
  'the %s computer plays by all three, and is reviewed',
  (strength) => {
    const config = {
      ...presets['sea-battle'],
      width: 7,
      height: 7,
      ships: presets['sea-battle'].ships.slice(2, 8),
      deployed: 5,
      salvoByShips: true,
    };
    const match = botGame({ game: 'versus', config }, 'all three', strength);
    const { outcome, targets } = viewOf(match, 0);
    expect(outcome.reason).toBe('fleet-sunk');
    const moves = orThrow(review(match.record, { budget: 1e5 }));
    expect(moves).toHaveLength(targets[0].tally.shots + targets[1].tally.shots);
  },
);

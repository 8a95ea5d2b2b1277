import { describe, expect, test } from 'vitest';
import { at, errorOf, stepAll } from '../../test/play';
import { sameCell } from '../core/grid';
import { orThrow } from '../core/result';
import { emptyTally, pointsReducer, tallyReducer } from './tally';
import { create, presets, probabilities, step, toPosition, view } from '.';

const play = (state, actions) => stepAll({ step, view }, state, actions);
const fire = (cell) => ({ type: 'fire', cell });

function cellsOf(config, { fleet }) {
  const ships = fleet.flatMap(({ cells }) => cells);
  const all = Array.from({ length: config.width * config.height }, (_, index) =>
    at(Math.floor(index / config.width), index % config.width),
  );
  return { ships, water: all.filter((cell) => !ships.some((part) => sameCell(part, cell))) };
}

/** Plays a preset with a hit for each `x` and a miss for each `o`. */
function shoot(preset, pattern) {
  const state = orThrow(create(presets[preset], 'seed'));
  const { ships, water } = cellsOf(state.config, state.target);
  return play(
    state,
    [...pattern].map((mark) => fire((mark === 'x' ? ships : water).shift())),
  );
}

describe('sonar', () => {
  test.each([
    ['sonar', 'ooo', { status: 'playing', guesses: 1, missStreak: 3 }],
    ['sonar', 'xxoooo', { ending: 'miss-streak', guesses: 2, score: -2 }],
    ['sonar', 'oooxoo', { ending: 'out-of-guesses', missStreak: 2 }],
    ['sonar', `o${'x'.repeat(20)}`, { status: 'won', score: 19 }],
    ['sonar-easy', 'oooxxooooo', { status: 'playing', guesses: 0, missStreak: 3 }],
    ['sonar-easy', 'xooooo', { ending: 'miss-streak' }],
  ])('%s after %s', (preset, pattern, expected) => {
    expect(shoot(preset, pattern).view).toMatchObject(expected);
  });

  test('shows the counts from the start, marks complete lines, and announces no sinking', () => {
    const { state, view, events } = shoot('sonar', 'x'.repeat(19));
    const last = state.target.fleet.at(-1).cells[0];
    expect(view.target.counts.rows.reduce((sum, { total }) => sum + total, 0)).toBe(20);
    expect(view.target.counts.rows.flatMap(({ complete }, row) => (complete ? [] : [row]))).toEqual(
      [last.row],
    );
    expect([view.target.fleet, view.target.tally.sunk, events.length]).toEqual([null, [], 19]);
    expect(orThrow(probabilities(toPosition(view))).cells[last.row][last.column]).toBe(1);
  });

  test('a cell that is off the board or already fired at is refused', () => {
    const { state } = shoot('sonar', 'x');
    expect(errorOf(step(state, fire(state.target.hits[0]))).code).toBe('already-fired');
    expect(errorOf(step(state, fire(at(10, 0)))).message).toBe(
      'A11 is off the board, which runs from A1 to J10.',
    );
  });
});

describe('salvo', () => {
  test('nothing is learnt until all five shots are in, and until then one can be taken back', () => {
    const { state, view, events } = shoot('salvo', 'xxoo');
    const [first, second, third] = view.target.aimed;
    expect([events, view.target.marks.flat().includes('hit')]).toEqual([[], false]);
    expect(errorOf(step(state, fire(first))).code).toBe('already-aimed');
    expect(
      play(state, [{ type: 'back' }, { type: 'back', cell: second }]).view.target.aimed,
    ).toEqual([first, third]);
  });

  test('sunk ships earn their points and each miss costs one', () => {
    const cells = shoot('salvo', '').state.target.fleet.flatMap((ship) => ship.cells).length;
    const { state, view, events } = shoot(
      'salvo',
      'x'.repeat(cells).padEnd(Math.ceil(cells / 5) * 5, 'o'),
    );
    const points = presets.salvo.ships
      .filter(({ name }) => state.target.fleet.some((ship) => ship.name === name))
      .reduce((sum, ship) => sum + ship.points, 0);
    expect(view).toMatchObject({ status: 'won', score: points - view.target.tally.misses });
    expect(events.reduce(pointsReducer(presets.salvo.scoring), 0)).toBe(view.score);
    expect(events.reduce(tallyReducer, emptyTally)).toEqual(view.target.tally);
  });

  test('six rounds end it, with the score tallied; resigning leaves none', () => {
    expect(shoot('salvo', 'o'.repeat(30)).view).toMatchObject({
      ending: 'out-of-rounds',
      score: -30,
      roundsLeft: 0,
    });
    expect(play(shoot('salvo', '').state, [{ type: 'resign' }]).view.score).toBeNull();
  });

  test('a salvo is smaller when fewer cells remain', () => {
    const state = orThrow(
      create(
        {
          width: 3,
          height: 1,
          salvo: 2,
          ships: [
            {
              name: 'Ark',
              cells: [
                [0, 0],
                [0, 1],
                [0, 2],
              ],
            },
          ],
        },
        'seed',
      ),
    );
    expect(
      play(
        state,
        [0, 1, 2].map((column) => fire(at(0, column))),
      ).view.status,
    ).toBe('won');
  });

  test('the solver is told that one ship is absent, and not which', () => {
    expect(toPosition(shoot('salvo', '').view)).toMatchObject({
      ships: { length: 6 },
      deployed: 5,
      weighting: 'choices',
    });
  });
});

describe('two sides', () => {
  const place = (player) => ({ type: 'place', player });

  /** Each player fires at every ship cell, after wasting some shots, until the game ends. */
  function race(preset, wasted) {
    let { state } = play(orThrow(create({ ...presets[preset], first: 0 }, 'seed')), [
      place(0),
      place(1),
    ]);
    const plans = state.targets.map((target, player) => {
      const { ships, water } = cellsOf(state.config, target);
      return [...water.splice(0, wasted[player]), ...ships, ...water];
    });
    while (!state.outcome)
      state = orThrow(
        step(state, { ...fire(plans[state.turn].shift()), player: state.turn }),
      ).state;
    return state;
  }

  test('both place before either fires, and then take turns', () => {
    const half = play(orThrow(create({ ...presets.classic, first: 1 }, 'seed')), [place(1)]);
    expect(half.view).toMatchObject({ status: 'placing', waitingFor: [0], turn: null });
    expect(errorOf(step(half.state, { ...fire(at(0, 0)), player: 1 })).code).toBe('not-now');
    expect(errorOf(step(half.state, place(1))).code).toBe('not-now');
    expect(errorOf(step(half.state, { ...place(0), fleet: [] })).code).toBe('invalid-placement');
    const ready = play(half.state, [{ ...place(0), fleet: view(half.state, 1).targets[0].fleet }]);
    expect(errorOf(step(ready.state, { ...fire(at(0, 0)), player: 0 })).code).toBe('not-your-turn');
  });

  test('the seed picks who starts', () => {
    const starters = Array.from(
      { length: 20 },
      (_, seed) => orThrow(create(presets.classic, `${seed}`)).first,
    );
    expect(new Set(starters)).toEqual(new Set([0, 1]));
  });

  test('in classic the first to sink the fleet wins, and scores the shots', () => {
    const end = race('classic', [3, 3]);
    expect(
      [0, 1, 'spectator']
        .map((viewer) => view(end, viewer))
        .map(({ status, score }) => [status, score]),
    ).toEqual([
      ['won', 20],
      ['lost', null],
      ['over', null],
    ]);
  });

  test('in salvo-versus both have the same five ships and the same number of rounds', () => {
    const end = race('salvo-versus', [0, 10]);
    const [names, others] = end.targets.map(({ fleet }) => fleet.map(({ name }) => name));
    expect([names.length, names]).toEqual([5, others]);
    expect([end.outcome, end.targets[0].rounds.length]).toEqual([
      { winner: 0, reason: 'fleet-sunk' },
      end.targets[1].rounds.length,
    ]);
    expect(race('salvo-versus', [0, 0]).outcome).toEqual({ winner: null, reason: 'points' });
  });
});

import { expect, test } from 'vitest';
import { at, errorOf, stepAll } from '../../test/play';
import { timeLeft } from '../core/chess-clock';
import { orThrow } from '../core/result';
import { duel, presets } from './index';

const start = orThrow(
  duel.create(
    { board: presets.beginner, clock: { initial: 60_000, increment: 1000 }, first: 0 },
    'duel',
  ),
);
const coveredCells = (state, player, mined) =>
  state.fields[player].board.flatMap((squares, row) =>
    squares.flatMap(({ kind }, column) =>
      kind === 'covered' && state.layout[row][column] > 0 === mined ? [at(row, column)] : [],
    ),
  );
const dig = (state, player, wait, pick = 0) => ({
  type: 'reveal',
  player,
  cell: coveredCells(state, player, false).at(pick),
  at: state.now + wait,
});

/** Both players make the same moves, each taking their own time, until `stop`. */
function mirror(waits, stop = (state) => state.outcome) {
  let state = start;
  while (!stop(state))
    state = orThrow(
      duel.step(state, dig(state, state.clock.running, waits[state.clock.running])),
    ).state;
  return state;
}

test('both players begin with the same opening on a no-guess board with no kits', () => {
  const [mine, theirs] = [0, 1].map((player) => duel.view(start, player).sides[player]);
  expect(mine).toEqual(theirs);
  expect(mine.percent).toBeGreaterThan(0);
  expect(start.config.board).toMatchObject({ noGuess: true, kits: 0 });
});

test('only the clock of the mover runs, and a move adds the increment', () => {
  const { view } = stepAll(duel, start, [dig(start, 0, 5000)]);
  expect([
    view.turn,
    timeLeft(view.clock, 0, 8000),
    timeLeft(view.clock, 1, 8000),
    view.deadline,
  ]).toEqual([1, 56_000, 57_000, 65_000]);
});

test('flags are free at any time, and a click that opens nothing keeps the turn', () => {
  const [cell] = coveredCells(start, 0, true);
  const flags = [0, 1].map((player) => ({ type: 'flag', player, cell, at: 1 }));
  const { view, events } = stepAll(duel, start, [
    ...flags,
    { type: 'reveal', player: 0, cell, at: 2 },
  ]);
  expect([view.turn, events]).toEqual([0, []]);
  expect(errorOf(duel.step(start, dig(start, 1, 0))).code).toBe('not-your-turn');
});

test.each([
  ['timeout', { type: 'tick', at: 60_000 }],
  ['timeout', dig(start, 0, 60_001)],
  ['exploded', { type: 'reveal', player: 0, cell: coveredCells(start, 0, true)[0], at: 1 }],
  ['resigned', { type: 'resign', player: 0, at: 1 }],
  ['forfeited', { type: 'forfeit', player: 0, at: 1 }],
])('%s loses at once', (reason, action) => {
  expect(stepAll(duel, start, [action]).view).toMatchObject({
    status: 'lost',
    outcome: { winner: 1, reason },
  });
});

test('if both clear, more time left wins, and equal time draws', () => {
  expect(mirror([900, 800]).outcome).toEqual({ winner: 1, reason: 'time-left' });
  expect(mirror([800, 800]).outcome).toEqual({ winner: null, reason: 'time-left' });
});

test('a clear wins only once the second player has had as many turns', () => {
  const cleared = mirror([800, 800], (state) => duel.view(state).sides[0].percent === 100);
  expect(cleared.outcome).toBeNull();
  const farBehind = { ...cleared, fields: [cleared.fields[0], start.fields[1]] };
  expect(stepAll(duel, farBehind, [dig(farBehind, 1, 10)]).view.outcome).toEqual({
    winner: 0,
    reason: 'cleared',
  });
});

test('the boards are private until the end', () => {
  const visible = (state, viewer) => duel.view(state, viewer).sides.map((side) => side.visible);
  expect([visible(start, 1), visible(start), visible(mirror([1, 2]))]).toEqual([
    [false, true],
    [false, false],
    [true, true],
  ]);
});

test('a board that its opening would clear is dealt again', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { safeCells, fields } = orThrow(
      duel.create({ board: { width: 6, height: 6, mines: 2 } }, `${seed}`),
    );
    expect(fields[0].opened).toBeLessThan(safeCells);
  }
});

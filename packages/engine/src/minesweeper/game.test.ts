import { describe, expect, test } from 'vitest';
import { at, errorOf, stepAll } from '../../test/play';
import { orThrow } from '../core/result';
import { elapsed, emptyStopwatch, timeReducer } from '../core/stopwatch';
import { create, presets, solo, step, view } from '.';
import { drawPuzzle, liveEnds } from './defusal';

function start(rows, rules = {}) {
  const layout = rows.map((row) => [...row].map((mark) => Number(mark) || 0));
  const mines = layout.flat().reduce((sum, count) => sum + count);
  return orThrow(
    create(
      {
        width: rows[0].length,
        height: rows.length,
        mines,
        maxPerCell: Math.max(...layout.flat()),
        layout,
        ...rules,
      },
      'seed',
    ),
  );
}

const marks = {
  covered: '?',
  flag: 'F',
  defused: 'D',
  mine: '*',
  exploded: '!',
  'wrong-flag': 'X',
};
const picture = ({ board }) =>
  board.map((row) => row.map((square) => square.clue ?? marks[square.kind]).join(''));
const click =
  (type) =>
  (row, column, time = 0) => ({ type, cell: at(row, column), at: time });
const [reveal, flag, chord] = ['reveal', 'flag', 'chord'].map(click);
const play = (state, ...actions) => stepAll(solo, state, actions);

test('clearing the last safe cell flags the bombs and scores the time', () => {
  const { view, events } = play(
    start(['1..1', '....', '....']),
    flag(0, 0, 500),
    reveal(2, 0, 1000),
    reveal(0, 1, 2000),
    reveal(0, 2, 3500),
  );
  expect(picture(view)).toEqual(['F11F', '1111', '0000']);
  expect(view).toMatchObject({ status: 'won', score: 2500, minesLeft: 0, seed: 'seed' });
  expect(view.figures).toEqual({
    time: 2500,
    clicks: 4,
    threeBV: 3,
    solved: 3,
    speed: 1.2,
    efficiency: 0.75,
  });
  expect(events.reduce(timeReducer, emptyStopwatch).counted).toBe(2500);
});

test('a loss shows every bomb, the one that went off, and each wrong flag', () => {
  const { view } = play(
    start(['1.1.1.2']),
    flag(0, 0),
    flag(0, 1),
    flag(0, 6),
    reveal(0, 3),
    reveal(0, 2),
  );
  expect(picture(view)).toEqual(['FX!2*?X']);
  expect(view).toMatchObject({ status: 'lost', score: null, figures: { threeBV: 3, solved: 1 } });
});

test('flags cycle up to the most a cell holds, and bombs remaining may go negative', () => {
  const state = start(['2...']);
  const left = (...actions) => play(state, ...actions).view.minesLeft;
  expect([
    left(flag(0, 1)),
    left(flag(0, 1), flag(0, 1), flag(0, 2)),
    left(flag(0, 1), flag(0, 1), flag(0, 1)),
  ]).toEqual([1, -1, 2]);
});

test('a flagged cell is not revealed, by click or by flood', () => {
  const { view } = play(start(['.....1']), flag(0, 2), reveal(0, 2), reveal(0, 0));
  expect(picture(view)).toEqual(['00F???']);
});

test('a chord opens the other neighbours only when the flags add up', () => {
  const { state } = play(start(['2..', '...', '...', '..1']), reveal(1, 1), flag(0, 0));
  expect(play(state, chord(1, 1)).events).toEqual([]);
  expect(picture(play(state, flag(0, 0), chord(1, 1)).view)).toEqual(['F20', '220', '011', '01F']);
});

test('a pause hides the board, stops the time and takes no move', () => {
  const paused = play(start(['1..1', '....']), reveal(1, 1, 100), { type: 'pause', at: 1100 });
  expect(picture(paused.view)).toEqual(['????', '????']);
  expect(errorOf(step(paused.state, reveal(1, 0, 2000))).message).toBe('The game is paused.');
  expect(elapsed(play(paused.state, { type: 'resume', at: 9000 }).view.timer, 9500)).toBe(1500);
});

test('time may not run backwards', () => {
  const { state } = play(start(['1..1']), reveal(0, 1, 100));
  for (const time of [99, NaN, undefined])
    expect(errorOf(step(state, { ...reveal(0, 2), at: time })).code).toBe('invalid-time');
});

test('a given layout stays out of the view', () => {
  expect(view(start(['1..1']))).toEqual(view(start(['.11.'])));
});

test('a no-guess game must begin on its marked cell', () => {
  const state = orThrow(create({ ...presets.expert, noGuess: true }, 'marked'));
  const { row, column } = view(state).start;
  expect(errorOf(step(state, reveal(row, (column + 1) % 30))).message).toMatch(
    /^Start on the marked cell/,
  );
  expect(play(state, reveal(row, column)).view.board[row][column]).toEqual({
    kind: 'clue',
    clue: 0,
  });
});

test('a 1,000×1,000 board with one bomb floods without recursion', () => {
  const { view } = play(
    orThrow(create({ width: 1000, height: 1000, mines: 1 }, 'vast')),
    reveal(0, 0),
  );
  expect(view).toMatchObject({ status: 'won', figures: { threeBV: 1 } });
});

describe('defusal', () => {
  const struck = play(start(['2..1', '....'], { kits: 1 }), reveal(1, 1), reveal(0, 0, 1000));
  const { puzzle, deadline } = struck.view.defusal;
  const cut = (wire, time = 2000) => ({ type: 'cut', wire, at: time });
  const cuts = liveEnds(puzzle).map((wire) => cut(wire));

  test('cutting the live wires spends the kit, shows the bombs and adds 20 seconds', () => {
    const { view } = play(struck.state, ...cuts);
    expect(view).toMatchObject({ status: 'playing', kits: 0, minesLeft: 1, defusal: null });
    expect([view.board[0][0], elapsed(view.timer, 2000)]).toEqual([
      { kind: 'defused', mines: 2 },
      22_000,
    ]);
  });

  test('defused bombs count toward a chord, and with no kit left the next bomb explodes', () => {
    const { view } = play(struck.state, ...cuts, chord(1, 1, 3000), reveal(0, 3, 3000));
    expect([picture(view), view.ending]).toEqual([['D21!', '221?'], 'exploded']);
  });

  test('a wrong wire explodes', () => {
    const dead = [0, 1, 2].find((wire) => !liveEnds(puzzle).includes(wire));
    expect(play(struck.state, cut(dead)).view.ending).toBe('wrong-wire');
  });

  test('a right answer that comes late explodes, at the deadline', () => {
    expect(play(struck.state, { type: 'tick', at: deadline - 1 }).view.status).toBe('defusing');
    const { view } = play(struck.state, cuts[0], cut(cuts[1].wire, deadline + 5000));
    expect(view).toMatchObject({ ending: 'too-slow', figures: { time: deadline } });
  });

  test('nothing else can be done meanwhile', () => {
    for (const action of [reveal(1, 2, 2000), { type: 'pause', at: 2000 }]) {
      expect(errorOf(step(struck.state, action)).message).toBe('Defuse the bomb first.');
    }
  });

  test('a chord that strikes two mined cells cannot be defused', () => {
    const { view } = play(
      start(['1.1', '...'], { kits: 3 }),
      reveal(1, 1),
      flag(1, 0),
      flag(1, 2),
      chord(1, 1),
    );
    expect(picture(view)).toEqual(['!2!', 'X2X']);
  });

  test('each one in a game is longer and allows less time', () => {
    const puzzles = Array.from({ length: 9 }, (_, defused) => drawPuzzle('seed', defused));
    puzzles.slice(1).forEach(({ crossings, allowed }, before) => {
      expect(crossings.length).toBeGreaterThan(puzzles[before].crossings.length);
      expect(allowed).toBeLessThan(puzzles[before].allowed);
    });
  });
});

import { expect, test } from 'vitest';
import { probabilities } from '../battleship/solver';
import {
  advance,
  botTurn,
  hint,
  isTooFast,
  oddsFor,
  orThrow,
  parseCells,
  rankedScore,
  setups,
  startMatch,
  viewOf,
} from '..';
import {
  create,
  generate,
  grades,
  legalMoves,
  presets,
  step,
  toPosition,
  toSvg,
  toText,
  view,
} from '.';

const start = orThrow(create(presets.solitaire, 'lunch'));
const cellsOf = (names) => orThrow(parseCells(names, presets.solitaire));
const marking = (mark, names, at = 0) => ({ type: 'mark', cells: cellsOf(names), mark, at });
const after = (...actions) =>
  actions.reduce((state, next) => orThrow(step(state, next)).state, start);
const piecesAt = (state, names) =>
  cellsOf(names).map(({ row, column }) => view(state).squares[row][column].piece);
const found = (state) => view(state).ships.flatMap(({ length, found }) => (found ? length : []));
const fleet = 'H1 I1 A2 A3 D2 C5 D5 E5 F5 I5 G7 I7 A8 C8 J9';

test('a puzzle starts with its clues and counts', () => {
  expect(toText(view(start)).split('\n').slice(2, 5)).toEqual([
    ' 2 . . . . > . . . . . 3',
    ' 3 . . . . . . . . . . 1',
    ' 4 v . . . . . . . ^ . 2',
  ]);
  expect(found(start)).toEqual([1]);
});

test('a drag is one action, which passes over clues and cells that have the mark', () => {
  const { events } = orThrow(step(after(marking('water', 'C4')), marking('water', 'A4 B4 C4 D4')));
  expect(events).toEqual([{ type: 'marked', cells: cellsOf('B4 D4'), mark: 'water' }]);
  expect(orThrow(step(start, marking('unknown', 'A4'))).events).toEqual([]);
  expect(legalMoves(view(start))).toHaveLength(2 * (100 - start.puzzle.clues.length));
});

test('pieces take their shapes, and tick off the fleet, as water closes them in', () => {
  const run = marking('ship', 'C5 D5 E5 F5');
  expect(piecesAt(after(run), 'B5 C5 D5 F5')).toEqual([null, 'ship', 'middle', 'ship']);
  const closed = after(run, marking('water', 'B5 G5'));
  expect(piecesAt(closed, 'B5 C5 D5 F5')).toEqual(['water', 'left', 'middle', 'right']);
  expect(found(closed)).toEqual([4, 1]);
  expect(piecesAt(after(marking('ship', 'J9'), marking('water', 'J8 I9 J10')), 'J9')).toEqual([
    'single',
  ]);
});

test('a count is met, or broken by too many ships or too much water', () => {
  const stateOfTopRow = (action) => view(after(action)).lines.rows[0].state;
  expect(stateOfTopRow(marking('ship', 'A1'))).toBe('open');
  expect(stateOfTopRow(marking('ship', 'A1 C1'))).toBe('met');
  expect(stateOfTopRow(marking('ship', 'A1 C1 G1'))).toBe('broken');
  expect(stateOfTopRow(marking('water', 'A1 B1 C1 D1 E1 F1 G1 H1 I1'))).toBe('broken');
});

test.each([
  ['ship', 'C7 D8', 2],
  ['ship', 'A9', 1],
  ['water', 'D2', 1],
  ['water', 'G7 H8', 1],
  ['water', 'G7', 0],
])('%s at %s makes %i cells clash', (mark, names, count) => {
  const { squares } = view(after(marking(mark, names)));
  expect(squares.flat().filter(({ clash }) => clash)).toHaveLength(count);
});

test('the ships alone win, once no other is marked, and a pause is not timed', () => {
  const stray = after(marking('ship', `J1 ${fleet}`, 1000));
  expect(view(stray).status).toBe('playing');
  const won = after(
    marking('ship', `J1 ${fleet}`, 1000),
    { type: 'pause', at: 2000 },
    { type: 'resume', at: 9000 },
    marking('unknown', 'J1', 9500),
  );
  expect(view(won)).toMatchObject({ status: 'won', score: 2500, ending: 'cleared' });
  expect(found(won)).toEqual(start.puzzle.lengths);
});

test('a win is ranked by the time since the deal, unless no person is that fast', () => {
  const winAt = (at) =>
    orThrow(advance(orThrow(startMatch(setups.solitaire, 'lunch')), marking('ship', fleet, at)))
      .match;
  expect(rankedScore(winAt(40_000))).toEqual({ preset: 'solitaire', score: 40_000, won: true });
  expect([500, 8000].map((at) => isTooFast(viewOf(winAt(at))))).toEqual([true, false]);
});

test('a hint gives the next deduction, but first points out wrong marks', () => {
  expect(orThrow(hint(view(start)))).toMatchObject({
    mark: 'water',
    lines: [{ axis: 'row', index: 3 }],
    clues: cellsOf('A4 I4'),
    sentence: 'B4, C4, D4 and 5 more cells are water: row 4 already has its 2 ship cells.',
  });
  const wrong = view(after(marking('water', 'G1 H1')));
  expect(orThrow(hint(wrong))).toMatchObject({
    mark: 'unknown',
    cells: cellsOf('H1'),
    sentence: 'H1 is marked wrongly. Clear it first.',
  });
  expect(orThrow(botTurn(wrong)).moves).toEqual([
    { type: 'mark', cells: cellsOf('H1'), mark: 'unknown' },
  ]);
  expect(oddsFor(wrong)).toEqual(probabilities(toPosition(wrong)));
});

test.each(grades)('the exact solver finds no other solution to %s puzzles', (grade) => {
  for (let run = 0; run < 12; run++) {
    const config = { width: 6 + (run % 5), height: 6 + (run % 6), grade };
    const { puzzle, solution } = orThrow(generate(config, `unique ${run}`));
    expect(orThrow(probabilities(toPosition(puzzle)))).toMatchObject({
      solutions: 1n,
      cells: solution.map((row) => row.map(Number)),
    });
  }
});

test('a sheet draws each clue and each ship of the fleet, and keeps its caption as text', () => {
  const sheet = toSvg(start.puzzle, '<b>&\x1b\uFFFF');
  const bare = toSvg({ ...start.puzzle, clues: [], lengths: [] });
  const groupsIn = (svg) => svg.match(/<g /g).length;
  const { clues, lengths } = start.puzzle;
  expect(groupsIn(sheet) - groupsIn(bare)).toBe(clues.length + lengths.length + 1);
  expect(sheet).toContain('>&#60;b&#62;&#38;\uFFFD\uFFFD</text>');
});

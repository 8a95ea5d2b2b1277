import { advance, orThrow, setups, stamp, startMatch, viewOf } from '@gridops/engine';
import { expect, test } from 'vitest';
import { coaching, howToPlay, mineMoveAt, moveAt, sameEvidence, shotAt } from '..';
import { isRuledOut } from '../cell-to-move/firing';

const at = (row, column) => ({ row, column });
const start = (setup, changes = {}) =>
  orThrow(startMatch({ ...setup, config: { ...setup.config, ...changes } }, 'seed'));
const play = (match, type, cell, player = 0) =>
  orThrow(advance(match, stamp(match, { type, cell }, player, 0))).match;
const view = (match) => viewOf(match, 0);
const typeAt = (match, cell, intent) => orThrow(moveAt(view(match), cell, intent))?.type;

const field = {
  game: 'minesweeper',
  config: { width: 4, height: 1, mines: 2, layout: [[1, 0, 0, 1]] },
};
/** Its one ship takes one cell, so the other row and column are ruled out from the start. */
const pond = {
  game: 'battleship',
  config: { width: 2, height: 2, lineCounts: true, ships: [{ name: 'Buoy', cells: [[0, 0]] }] },
};
const pondCells = [at(0, 0), at(0, 1), at(1, 0), at(1, 1)];

test('a covered cell is dug or flagged, and a number is chorded', () => {
  const match = play(start(field), 'reveal', at(0, 1));
  const types = (cell) =>
    ['primary', 'typed', 'secondary', 'chord'].map((intent) => typeAt(match, cell, intent));
  expect(types(at(0, 2))).toEqual(['reveal', 'reveal', 'flag', 'chord']);
  expect(types(at(0, 1))).toEqual(['chord', 'chord', undefined, 'chord']);
});

test('the flag tool swaps digging and flagging, and still chords', () => {
  const { board } = view(play(start(field), 'reveal', at(0, 1)));
  const type = (column, intent) => mineMoveAt(board, at(0, column), intent, 'flag').type;
  expect([type(2, 'primary'), type(2, 'secondary'), type(1, 'primary')]).toEqual([
    'flag',
    'reveal',
    'chord',
  ]);
});

test('picking an aimed cell takes the shot back, unless it is typed', () => {
  const match = play(start(setups.salvo), 'fire', at(0, 0));
  const types = (cell) =>
    ['primary', 'secondary', 'typed'].map((intent) => typeAt(match, cell, intent));
  expect(types(at(0, 0))).toEqual(['back', 'back', 'fire']);
  expect(types(at(0, 1))).toEqual(['fire', undefined, 'fire']);
});

test('a shot at a ruled-out cell is declined', () => {
  const { target } = view(start(pond));
  const ruledOut = pondCells.filter((cell) => isRuledOut(target, cell));
  expect(ruledOut).toHaveLength(3);
  for (const cell of ruledOut)
    expect(shotAt(target, cell).left.message).toMatch(
      /^[AB][12] is ruled out: (row [12]|column [AB]) /,
    );
});

test('a salvo may be completed with ruled-out cells when no other is left', () => {
  const match = start(pond, { salvo: 2 });
  const ship = pondCells.find((cell) => !isRuledOut(view(match).target, cell));
  const water = pondCells.find((cell) => cell !== ship);
  expect(typeAt(play(match, 'fire', ship), water)).toBe('fire');
});

test('flags and aimed shots are no evidence, and reveals and fired shots are', () => {
  const holds = (match, type, cell) => sameEvidence(view(match), view(play(match, type, cell)));
  const mines = play(start(field, { width: 5, layout: [[1, 0, 1, 0, 0]] }), 'reveal', at(0, 1));
  expect([holds(mines, 'flag', at(0, 0)), holds(mines, 'reveal', at(0, 3))]).toEqual([true, false]);
  expect(holds(start(setups.salvo), 'fire', at(0, 0))).toBe(true);
  expect(holds(start(setups.sonar), 'fire', at(0, 0))).toBe(false);
});

test.each(['mouse', 'touch', 'keys'])(
  'by %s, only a protected first click is called safe',
  (input) => {
    const line = (changes) => coaching(view(start(setups.beginner, changes)), { input });
    expect(line({ firstClick: 'opening' })).toContain('always safe');
    expect(line({ firstClick: 'safe' })).toContain('always safe');
    expect(line({ firstClick: 'unprotected' })).toContain('even the first may hide one');
    expect(line({ noGuess: true })).toContain('logic alone');
  },
);

test('only the player whose turn it is is told to fire', () => {
  const match = play(play(start(setups.classic, { first: 0 }), 'place'), 'place', undefined, 1);
  const line = (viewer) => coaching(viewOf(match, viewer), { input: 'mouse' });
  expect(line(0)).toContain('Pick a cell');
  expect(line(1)).not.toContain('Pick');
});

test('how to play states the penalty of a defusal', () => {
  expect(howToPlay(view(start(field, { kits: 1 }))).join(' ')).toContain('adds 20 seconds');
});

import { cellsBetween, cellName, orThrow, parseCell, solitaire } from '@gridops/engine';
import { expect, test } from 'vitest';
import { coaching, moveAt } from '../games';
import { fillLine, strokeMove } from './marking';

const { presets, create, step, view } = solitaire;
const at = (name) => orThrow(parseCell(name, presets.solitaire));
const start = orThrow(create(presets.solitaire, 'lunch'));
const play = (state, move) => orThrow(step(state, { ...move, at: 0 })).state;
const told = (move) => move && `${move.mark} ${move.cells.map(cellName).join(' ')}`;
const withShip = play(start, { type: 'mark', cells: [at('C4')], mark: 'ship' });

test.each([
  ['primary', ['water', 'ship', 'unknown']],
  ['secondary', ['ship', 'unknown', 'ship']],
  ['typed', ['ship', 'ship', 'ship']],
])('%s picks of a cell mark it %j', (intent, marks) => {
  let state = start;
  for (const mark of marks) {
    const move = orThrow(moveAt(view(state), at('A1'), intent));
    expect(told(move)).toBe(`${mark} A1`);
    state = play(state, move);
  }
});

test('a clue is declined, with the reason', () => {
  expect(moveAt(view(start), at('A4')).left.message).toBe('A4 is a clue, and cannot be changed.');
});

test('a drag changes only the cells that are like its first', () => {
  const drag = (from, to) => told(strokeMove(view(withShip), cellsBetween(at(from), at(to))));
  expect(drag('A4', 'E4')).toBe('water B4 D4 E4');
  expect(drag('C4', 'A4')).toBe('unknown C4');
  expect(drag('A4', 'A4')).toBe(null);
});

test('a count fills what is left of its line with water', () => {
  const row = { axis: 'row', index: 3 };
  const move = fillLine(view(withShip), row);
  expect(told(move)).toBe('water B4 D4 E4 F4 G4 H4 J4');
  expect(fillLine(view(play(withShip, move)), row)).toBe(null);
});

test('coaching names a broken rule', () => {
  expect(coaching(view(withShip), { input: 'keys' })).toMatch(/more ship cells than its number/);
});

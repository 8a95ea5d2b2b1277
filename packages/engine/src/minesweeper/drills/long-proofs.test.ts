import { expect, test } from 'vitest';
import { orThrow } from '../../core/result';
import { explainDrill } from './answer';
import type { Goal } from './drill';

function proofOf(goal: Goal, mines: number, ...lines: string[]) {
  const rows = lines.map((line) => line.split('').map((mark) => (mark === '#' ? null : +mark)));
  const { grade, sentence } = orThrow(explainDrill({ goal, position: { mines, rows } }));
  return `${grade}. ${sentence}`;
}

test('a count is told as a sum where its clues share no cell', () => {
  expect(proofOf('safe', 2, '#1###1#')).toBe(
    'count. D1 is safe: the 1 at B1 and the 1 at F1 share no cell, so they need 2 bombs, and no more are left.',
  );
  expect(proofOf('mined', 2, '#1##')).toBe(
    'count. D1 holds a bomb: the 1 at B1 needs 1 of the 2 bombs left, which leaves 1 for 1 other cell.',
  );
});

test('a count is told step by step where they overlap', () => {
  expect(proofOf('mined', 1, '#1#1#')).toBe(
    'count. C1 holds a bomb: without one, the 1 at B1 would flag A1; then the 1 at D1 would flag E1; then the bomb count would have too many.',
  );
});

test('a chain is told step by step, from one clue or two', () => {
  expect(proofOf('safe', 4, '###2', '#3##', '2##2')).toBe(
    'chain. A1 is safe: with a bomb there, the 2 at A3 would flag A2 and B3; then the 3 at B2 would clear C1 and C2; then the 2 at D1 would have too few.',
  );
  expect(proofOf('safe', 3, '#2##', '##32', '1###')).toBe(
    'chain. A2 is safe: with a bomb there, the 1 at A3 would clear B2 and B3; then the 3 at C2 and the 2 at D2 would disagree.',
  );
});

import { expect, test } from 'vitest';
import { drillReducer, emptyDrillProgress, nextDrillGrade } from './progress';

const outcomes = { '+': 'solved', '?': 'hinted', '-': 'missed' } as const;

const after = (results: string, from = emptyDrillProgress) =>
  Array.from(results).reduce(
    (progress, sign) =>
      drillReducer(progress, {
        grade: nextDrillGrade(progress),
        outcome: outcomes[sign as keyof typeof outcomes],
      }),
    from,
  );

test.each([
  ['++', 'one-clue', 2],
  ['+++', 'two-clues', 0],
  ['++-+', 'one-clue', 2],
  ['++??', 'one-clue', 2],
  ['+++-', 'two-clues', -1],
  ['+++-+', 'two-clues', 1],
  ['+++--', 'one-clue', 0],
  ['----', 'one-clue', 0],
  ['+'.repeat(20), 'count', 3],
])('%s leads to %s with %i marks', (results, level, marks) => {
  expect(after(results)).toMatchObject({ level, marks });
});

test('a miss ends a streak, and a hint does not', () => {
  expect(after('++?+-+')).toMatchObject({ tried: 6, solved: 4, streak: 1, bestStreak: 3 });
});

test('an easier drill earns no mark, and a harder one costs none', () => {
  const progress = after('++++');
  expect(drillReducer(progress, { grade: 'one-clue', outcome: 'solved' }).marks).toBe(1);
  expect(drillReducer(progress, { grade: 'chain', outcome: 'missed' }).marks).toBe(1);
});

test('grades are mixed once the last level is complete', () => {
  const grades = [15, 16, 17, 18].map((count) => nextDrillGrade(after('+'.repeat(count))));
  expect(new Set(grades)).toEqual(new Set(['two-clues', 'pattern', 'chain', 'count']));
});

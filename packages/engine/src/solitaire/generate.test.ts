import { describe, expect, test } from 'vitest';
import { orThrow } from '../core/result';
import { deductions } from './advice/deductions';
import { grades } from './config';
import { workOut } from './deduction/deduce';
import { Worksheet } from './deduction/worksheet';
import { generate } from './generate';

const sizes = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15].map((side) => [side, side]);

describe.each(grades)('a puzzle graded %s', (grade) => {
  test.each([...sizes, [6, 15], [13, 7]])('of %i×%i needs just that grade', (width, height) => {
    const { puzzle, solution } = orThrow(generate({ width, height, grade }, 'graded'));
    const steps = deductions(puzzle);
    expect(Math.max(...steps.map((step) => grades.indexOf(step.grade)))).toBe(
      grades.indexOf(grade),
    );

    const settled = steps.flatMap(({ cells, mark }) => cells.map((cell) => ({ ...cell, mark })));
    expect(settled).toHaveLength(width * height - puzzle.clues.length);
    for (const { row, column, mark } of settled)
      expect(solution[row][column]).toBe(mark === 'ship');
  });

  test('has no clue to spare', () => {
    const { puzzle } = orThrow(generate({ grade }, 'spare'));
    expect(puzzle.clues.length).toBeGreaterThan(0);
    for (const clue of puzzle.clues) {
      const sheet = new Worksheet({ ...puzzle, clues: puzzle.clues.filter((c) => c !== clue) });
      workOut(sheet, grade);
      expect(sheet.isFull).toBe(false);
    }
  });
});

test.each([
  [{ width: 5 }, "The puzzle's width must be a whole number from 6 to 15, not 5."],
  [{ height: 16 }, "The puzzle's height must be a whole number from 6 to 15, not 16."],
  [{ grade: 'evil' }, 'The puzzle\'s grade must be easy, medium or hard, not "evil".'],
  [{ size: 8 }, 'The puzzle has no setting "size".'],
])('the config %j is refused', (config, message) => {
  expect(generate(config, 'seed')).toMatchObject({ left: { message } });
});

// Seeds are for ever. If one of these changes, undo whatever changed it.
test.each([
  ['easy', '113104 122131', '0,1 single; 2,4 middle'],
  ['easy', '12141323 12521015', '2,7 middle; 5,6 water; 7,1 water; 7,4 single; 7,6 water'],
  [
    'easy',
    '1520321105 0611313212',
    '1,6 right; 4,6 left; 4,9 single; 5,1 single; 9,6 left; 9,8 right',
  ],
  [
    'easy',
    '442304032115222 101441414211812',
    '0,4 single; 0,14 single; 2,6 bottom; 2,10 single; 3,3 middle; 5,11 left; 5,14 right; 7,6 right; 10,12 top; 11,8 middle; 14,3 bottom; 14,12 bottom',
  ],
  ['medium', '221212 131122', '3,3 left'],
  ['medium', '30412313 04151141', '0,3 single; 4,1 water; 7,1 bottom; 7,5 single; 7,7 water'],
  ['medium', '5013201503 1112431313', '0,5 left; 0,7 right; 4,7 bottom; 9,3 single'],
  [
    'medium',
    '013324007325122 131103423207152',
    '2,3 single; 2,6 middle; 2,11 single; 4,8 left; 9,5 single; 9,13 middle; 13,5 single; 14,9 single',
  ],
  ['hard', '030313 212311', '3,0 left'],
  ['hard', '23322140 21521042', '0,6 top; 3,6 bottom'],
  ['hard', '1033405022 1322231231', '0,9 single; 6,1 right; 8,1 single'],
  [
    'hard',
    '111721501413413 034220023443170',
    '0,8 water; 1,4 single; 3,4 water; 3,7 left; 6,2 water; 6,13 bottom; 9,10 middle; 11,8 water; 12,1 bottom; 12,10 left; 13,13 bottom; 14,1 single; 14,10 right',
  ],
])('a seed deals the %s puzzle %s, as it always has', (grade, counts, given) => {
  const { puzzle } = orThrow(generate({ width: counts.indexOf(' '), grade }, 'ever'));
  const clues = puzzle.clues.map(({ row, column, piece }) => `${row},${column} ${piece}`);
  expect(`${puzzle.rowCounts.join('')} ${puzzle.columnCounts.join('')}`).toBe(counts);
  expect(clues.join('; ')).toBe(given);
});

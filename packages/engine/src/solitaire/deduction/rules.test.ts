import { expect, test } from 'vitest';
import { randomStream } from '../../core/random';
import { orThrow } from '../../core/result';
import { grades } from '../config';
import { generate } from '../generate';
import { sentenceFor } from '../advice/sentence';
import { nextDeduction } from './deduce';
import { rules } from './rules';
import { Worksheet } from './worksheet';

test('from any right marks there is a next step, which is true and within the grade', () => {
  const sentences = new Map();
  for (let run = 0; run < 90; run++) {
    const grade = grades[run % 3];
    const { puzzle, solution } = orThrow(generate({ width: 6 + (run % 4), grade }, `${run}`));
    const truthAt = ({ row, column }) => (solution[row][column] ? 'ship' : 'water');
    const random = randomStream(`${run}`, 'marks');
    const sheet = new Worksheet(puzzle);
    for (const cell of sheet.cells)
      if (random.below(100) < run % 10) sheet.mark(cell, truthAt(sheet.cellAt(cell)));

    while (!sheet.isFull) {
      const step = nextDeduction(sheet);
      expect(grades.indexOf(step.grade)).toBeLessThanOrEqual(grades.indexOf(grade));
      expect(new Set(step.cells.map(truthAt))).toEqual(new Set([step.mark]));
      expect(step.cells.every((cell) => sheet.isOpen(sheet.numberOf(cell)))).toBe(true);
      if (!sentences.has(step.kind)) sentences.set(step.kind, sentenceFor(step, puzzle));
      for (const cell of step.cells) sheet.mark(sheet.numberOf(cell), step.mark);
    }
  }
  expect([...sentences.keys()].sort()).toEqual(rules.map(({ kind }) => kind).sort());
  expect(rules.map(({ kind }) => sentences.get(kind))).toMatchInlineSnapshot(`
    [
      "A5, B5, C5 and 3 more cells are water: row 5 holds no ship.",
      "F1 is a ship cell: E1 is the left end of a ship.",
      "E3 is water: no ship may touch the one at D4, even at a corner.",
      "B2 is a ship cell: row 2 needs 1 ship cell and has just 1 cell left.",
      "C9 is water: no missing ship is longer than 3, and the one at D9–F9 has that length.",
      "A3, B3, C3 and D3 are ship cells: every way to fit the missing ship of length 4 covers them.",
      "B4 is a ship cell: every missing ship that fits through B5–B6 covers it too.",
      "H2 and H4 are water: none of the missing ships fits over them.",
      "F2, F3, F4 and F5 are water: a ship there would make water of its corners, and leave column G too few cells for its count.",
      "D9 is water: a ship there would leave too little room for the missing ship of length 4.",
    ]
  `);
});

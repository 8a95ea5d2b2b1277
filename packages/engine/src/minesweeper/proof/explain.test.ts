import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, errorOf, seeds } from '../../../test/play';
import { neighbours } from '../../core/adjacency';
import { orThrow } from '../../core/result';
import { explain, floodReveal, parsePosition, placeMines, probabilities } from '..';

const position = (mines, ...rows) => orThrow(parsePosition(JSON.stringify({ mines, rows })));

/** Whether any way to fill the covered cells fits the explanation's evidence and defies its verdict. */
function hasCounterexample({ rows, mines, maxPerCell }, { cell, verdict, clues, usesMineCount }) {
  const size = { width: rows[0].length, height: rows.length };
  const filled = rows.map((row) => row.map(() => 0));
  const inEvidence = usesMineCount
    ? rows.flatMap((row, r) => row.map((_, c) => at(r, c)))
    : [cell, ...clues.flatMap((clue) => neighbours(size, clue))];
  const free = [
    ...new Map(inEvidence.map((each) => [`${each.row},${each.column}`, each])).values(),
  ].filter(({ row, column }) => rows[row][column] === null);
  const excess = (clue) =>
    neighbours(size, clue).reduce((sum, { row, column }) => sum + filled[row][column], 0) -
    rows[clue.row][clue.column];
  const search = (index, used) => {
    if (clues.some((clue) => excess(clue) > 0) || (usesMineCount && used > mines)) return false;
    if (index === free.length) {
      const defies = filled[cell.row][cell.column] > 0 === (verdict === 'safe');
      return (
        defies && clues.every((clue) => excess(clue) === 0) && (!usesMineCount || used === mines)
      );
    }
    const { row, column } = free[index];
    for (let count = maxPerCell; count >= 0; count--) {
      filled[row][column] = count;
      if (search(index + 1, used + count)) return true;
    }
    return false;
  };
  return search(0, 0);
}

test('every certain cell has a proof that is true of the real board, holds alone, and has no spare clue', () => {
  const cell = fc.record({ row: fc.nat(3), column: fc.nat(4) });
  const kinds = new Set();
  fc.assert(
    fc.property(
      seeds,
      fc.integer({ min: 2, max: 5 }),
      fc.integer({ min: 1, max: 2 }),
      fc.array(cell, { minLength: 4, maxLength: 12 }),
      (seed, mines, maxPerCell, clicks) => {
        const layout = orThrow(
          placeMines({ width: 5, height: 4, mines, maxPerCell }, seed, clicks[0]),
        );
        const rows = floodReveal(layout, clicks).board.map((row) =>
          row.map((square) => square.clue ?? null),
        );
        const seen = { mines, maxPerCell, rows };
        orThrow(probabilities(seen)).cells.forEach((chances, row) => {
          chances.forEach((chance, column) => {
            if (chance !== 0 && chance !== 1) return;
            const proof = orThrow(explain(seen, at(row, column)));
            kinds.add(proof.usesMineCount ? 'count' : Math.min(proof.clues.length, 3));
            expect(proof.verdict).toBe(layout[row][column] > 0 ? 'mined' : 'safe');
            expect(hasCounterexample(seen, proof)).toBe(false);
            for (const spare of proof.clues) {
              expect(
                hasCounterexample(seen, {
                  ...proof,
                  clues: proof.clues.filter((clue) => clue !== spare),
                }),
              ).toBe(true);
            }
          });
        });
      },
    ),
    { numRuns: 80 },
  );
  expect(kinds).toEqual(new Set([1, 2, 3, 'count']));
});

test.each([
  [
    position(1, '1?', '11'),
    at(0, 1),
    'B1 holds a bomb: the 1 at A1 needs 1 bomb and has only 1 covered neighbour.',
  ],
  [
    position(2, '????', '????', '11??'),
    at(1, 2),
    'C2 is safe: the 1 at A3 puts 1 bomb in cells that the 1 at B3 also touches, which is all that one needs.',
  ],
  [
    position(3, '???', '???', '121'),
    at(1, 2),
    'C2 holds a bomb: the 2 at B3 needs 2 bombs, and the 1 at A3 allows only 1 in the cells that they share.',
  ],
  [
    position(1, '1???', '????'),
    at(0, 3),
    'D1 is safe: with a bomb there, the bomb count and the 1 at A1 could not both be right.',
  ],
])('a proof reads as a sentence: %#', (seen, cell, sentence) => {
  expect(orThrow(explain(seen, cell)).sentence).toBe(sentence);
});

test('a cell that could be either has no proof, and a revealed one needs none', () => {
  const seen = position(1, '1?', '??');
  expect(errorOf(explain(seen, at(1, 1)))).toEqual({
    code: 'not-certain',
    message: expect.stringContaining('33%'),
  });
  expect(errorOf(explain(seen, at(0, 0))).code).toBe('invalid-cell');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkParser, damagedJson } from '../../../test/damage';
import { filledGrid } from '../../core/grid';
import { orThrow } from '../../core/result';
import type { Position } from './position';
import { probabilities } from './probabilities';
import {
  deal,
  dealtPositions,
  everyBoard,
  lattice,
  scatter,
  show,
  type Board,
} from './test/boards';

function expectBruteForceOdds(position: Position) {
  const boards = everyBoard(position);
  const result = probabilities(position);
  if (boards.length === 0) {
    expect(result).toMatchObject({ left: { code: 'impossible-position' } });
    return;
  }
  const { exact, cells } = orThrow(result);
  expect(exact).toBe(true);
  const weigh = (some: typeof boards) => some.reduce((sum, { weight }) => sum + weight, 0);
  position.rows.flat().forEach((clue, index) => {
    const found = cells.flat()[index];
    const chance = weigh(boards.filter(({ board }) => board.bombs[index] > 0)) / weigh(boards);
    if (clue !== null) expect(found).toBeNull();
    else if (chance === 0 || chance === 1) expect(found).toBe(chance);
    else expect(found).toBeCloseTo(chance, 11);
  });
}

/** The cells whose odds are out of range, or rule out what the real board holds. */
function wronglyCertain(board: Board, cells: (number | null)[][]) {
  return cells.flat().flatMap((chance, index) => {
    const fits =
      chance === null ||
      (board.bombs[index] > 0 ? chance > 0 && chance <= 1 : chance >= 0 && chance < 1);
    return fits ? [] : [index];
  });
}

function sum(cells: (number | null)[][]) {
  return cells.flat().reduce<number>((total, chance) => total + (chance ?? 0), 0);
}

describe('exact odds', () => {
  test('match brute force, defused cells included', () => {
    fc.assert(
      fc.property(dealtPositions(5, 3, 1), ({ position }) => expectBruteForceOdds(position)),
      { numRuns: 300 },
    );
  });

  test('match brute force with several bombs a cell', () => {
    fc.assert(
      fc.property(dealtPositions(4, 3, 6), ({ position }) => expectBruteForceOdds(position)),
      { numRuns: 200 },
    );
  });

  test('are refused just when no layout fits', () => {
    const clue = fc.option(fc.nat(3), { freq: 2 });
    const rows = fc.array(fc.tuple(fc.constant(null), clue, clue), { minLength: 1, maxLength: 3 });
    const position = fc.record({
      mines: fc.nat(5),
      maxPerCell: fc.integer({ min: 1, max: 2 }),
      rows,
    });
    fc.assert(fc.property(position, expectBruteForceOdds), { numRuns: 400 });
  });

  test('take a known cell with no bomb as safe, and its clue as unseen', () => {
    const known = [{ row: 0, column: 0, mines: 0 }];
    const { cells } = orThrow(probabilities({ mines: 1, rows: [[null, null, null]], known }));
    expect(cells).toEqual([[0, 0.5, 0.5]]);
  });

  test('name a clue that cannot be met', () => {
    expect(
      probabilities({
        mines: 4,
        rows: [
          [null, null],
          [null, 4],
        ],
      }),
    ).toMatchObject({
      left: { code: 'impossible-position', message: expect.stringContaining('B2') },
    });
  });

  test('do not depend on which way the board is turned', () => {
    const position = lattice(deal('turn', 15, 11, 34));
    const turn = <T>(rows: readonly (readonly T[])[]) =>
      rows[0].map((_, column) => rows.map((row) => row[column]));
    const { exact, cells } = orThrow(probabilities(position));
    const turned = turn(
      orThrow(probabilities({ mines: 34, rows: turn(position.rows) })).cells,
    ).flat();
    expect(exact).toBe(true);
    expect(sum(cells)).toBeCloseTo(34, 9);
    cells
      .flat()
      .forEach((chance, index) => expect(chance ?? 0).toBeCloseTo(turned[index] ?? 0, 11));
  });

  test.each([
    ['one long part', lattice(deal('long', 1000, 3, 700))],
    [
      'thousands of parts',
      show(
        deal('islands', 200, 200, 9000),
        ({ row, column }, bombs) =>
          bombs === 0 && row % 2 === 1 && row % 6 !== 5 && column % 4 === 1,
      ),
    ],
  ])('hold when counts outgrow a double: %s', (_, position) => {
    const { exact, cells } = orThrow(probabilities(position));
    expect(exact).toBe(true);
    expect(sum(cells)).toBeCloseTo(position.mines, 6);
  });

  test('do not round a cell that is all but surely mined up to 1', () => {
    const rows = filledGrid<number | null>({ width: 1000, height: 1000 }, null);
    const { cells } = orThrow(probabilities({ mines: 5_999_000, maxPerCell: 6, rows }));
    expect(cells[0][0]).toBeLessThan(1);
    expect(cells[0][0]).toBeCloseTo(1, 14);
  });

  test('are unmoved by what was solved before', () => {
    const position = scatter(deal('again', 16, 16, 40), 'again', 0.3);
    const first = probabilities(position);
    probabilities(lattice(deal('between', 16, 16, 60)), { budget: 5000 });
    probabilities({ mines: 1, rows: [[8, null]] });
    expect(probabilities(position)).toEqual(first);
  });
});

describe('estimates', () => {
  test('are certain only where the exact odds are', () => {
    const budget = fc.constantFrom(0, 300, 3000);
    fc.assert(
      fc.property(dealtPositions(12, 9, 3), budget, ({ board, position }, budget) => {
        const { cells } = orThrow(probabilities(position, { budget }));
        const truth = orThrow(probabilities(position));
        expect(wronglyCertain(board, cells)).toEqual([]);
        if (!truth.exact) return;
        const exact = truth.cells.flat();
        expect(
          cells
            .flat()
            .filter((chance, index) => (chance === 0 || chance === 1) && chance !== exact[index]),
        ).toEqual([]);
      }),
      { numRuns: 150 },
    );
  });

  test.each([1, 2])('are labelled, and near the truth, with %i a cell', (maxPerCell) => {
    const position = lattice(deal('near', 13, 13, 36, maxPerCell));
    const exact = orThrow(probabilities(position)).cells.flat();
    const estimate = orThrow(probabilities(position, { budget: 0 }));
    const errors = estimate.cells
      .flat()
      .map((chance, index) => Math.abs((chance ?? 0) - (exact[index] ?? 0)));
    expect(estimate.exact).toBe(false);
    expect(sum([errors]) / errors.length).toBeLessThan(0.02);
  });

  test('take over on a board too tangled to count', () => {
    const board = deal('tangle', 80, 80, 1400);
    const { exact, cells } = orThrow(probabilities(lattice(board), { budget: 5_000_000 }));
    expect(exact).toBe(false);
    expect(wronglyCertain(board, cells)).toEqual([]);
    expect(sum(cells) / 1400).toBeCloseTo(1, 1);
  });

  test('still refuse more bombs than there is room for', () => {
    const position = { ...lattice(deal('full', 13, 13, 36)), mines: 170 };
    expect(probabilities(position, { budget: 0 })).toMatchObject({
      left: { code: 'impossible-position' },
    });
  });
});

describe('bad input', () => {
  test.each([NaN, -1, '9'])('a budget of %s is refused', (budget) => {
    expect(probabilities({ mines: 0, rows: [[null]] }, { budget } as never)).toMatchObject({
      left: { code: 'invalid-config' },
    });
  });

  test.each([9, -1, 0.5, NaN, '1', undefined, 1n])('a cell of %s is named', (cell) => {
    expect(probabilities({ mines: 1, rows: [[null, cell as never]] })).toMatchObject({
      left: { code: 'invalid-position', message: expect.stringContaining('B1 must be a clue') },
    });
  });

  test('sound or damaged, a position gets an error or a chance for every cell', () => {
    checkParser({
      parse: probabilities,
      valid: dealtPositions(5, 5, 2).map(({ position }) => position),
      damage: (position) => damagedJson(position, fc.anything({ maxDepth: 1 })),
      junk: fc.anything(),
      check: ({ cells }, { rows }) => {
        expect(cells.map((row) => row.length)).toEqual(rows.map((row) => row.length));
        expect(cells.flat().every((chance) => chance >= 0 && chance <= 1)).toBe(true);
      },
    });
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAt, filledGrid, indexOf, sizeOf, type Cell } from '../../core/grid';
import { orThrow } from '../../core/result';
import type { Position } from './position';
import { parsePosition } from './position-text';
import { probabilities } from './probabilities';
import { suggest } from './suggest';
import { bombsAt, clueAt, deal, dealtPositions, everyBoard, lattice, show } from './test/boards';

const read = (mines: number, ...rows: string[]) =>
  orThrow(parsePosition(JSON.stringify({ mines, rows })));
const move = (position: Position, budget?: number) => orThrow(suggest(position, { budget })).cells;

/** Plain minimax: the weight of the boards that perfect play wins, after each first move. */
function winsAfterEachMove(position: Position): Map<number, number> {
  const size = sizeOf(position.rows);
  const covered = position.rows.flat().flatMap((clue, index) => (clue === null ? [index] : []));
  const boards = everyBoard(position).map(({ board, weight }, id) => ({
    id,
    weight,
    shows: board.bombs.map((bombs, index) =>
      bombs > 0 ? -1 : clueAt(board, cellAt(size.width, index)),
    ),
  }));
  type Boards = typeof boards;
  const memo = new Map<string, number>();
  const after = (some: Boards, closed: number[], cell: number): number => {
    const rest = closed.filter((other) => other !== cell);
    const clues = new Set(some.map(({ shows }) => shows[cell]).filter((clue) => clue >= 0));
    return [...clues].reduce(
      (sum, clue) =>
        sum +
        best(
          some.filter(({ shows }) => shows[cell] === clue),
          rest,
        ),
      0,
    );
  };
  const best = (some: Boards, closed: number[]): number => {
    const key = `${closed.join()} ${some.map(({ id }) => id).join()}`;
    if (!memo.has(key)) {
      const unfinished = some.filter(({ shows }) => closed.some((cell) => shows[cell] >= 0));
      const won = some.reduce((sum, one) => sum + (unfinished.includes(one) ? 0 : one.weight), 0);
      memo.set(key, won + Math.max(0, ...closed.map((cell) => after(unfinished, closed, cell))));
    }
    return memo.get(key)!;
  };
  return new Map(covered.map((cell) => [cell, after(boards, covered, cell)]));
}

describe('suggest', () => {
  test('gives every safe cell, or else one that might be safe', () => {
    fc.assert(
      fc.property(dealtPositions(9, 7, 3), ({ position }) => {
        const odds = orThrow(probabilities(position)).cells.flat();
        const named = move(position).map((cell) => indexOf(position.rows[0].length, cell));
        const safe = odds.flatMap((chance, index) => (chance === 0 ? [index] : []));
        if (safe.length > 0 || odds.every((chance) => chance === null || chance === 1)) {
          expect(named).toEqual(safe);
        } else {
          expect(named).toHaveLength(1);
          expect(odds[named[0]] ?? 1).toBeLessThan(1);
        }
      }),
      { numRuns: 150 },
    );
  });

  test('at any budget, names several cells only if they are safe on the real board', () => {
    fc.assert(
      fc.property(
        dealtPositions(16, 12, 3),
        fc.constantFrom(0, 2000, 20_000, 200_000),
        ({ board, position }, budget) => {
          const cells = move(position, budget);
          expect(cells.filter(({ row, column }) => position.rows[row][column] !== null)).toEqual(
            [],
          );
          if (cells.length > 1)
            expect(cells.filter((cell) => bombsAt(board, cell) > 0)).toEqual([]);
          if (cells.length === 0)
            expect(
              position.rows.flat().every((clue, index) => clue !== null || board.bombs[index] > 0),
            ).toBe(true);
        },
      ),
      { numRuns: 200 },
    );
  });

  test.each([
    ['one bomb a cell', dealtPositions(4, 3, 1)],
    ['several', dealtPositions(3, 3, 3)],
  ])('plays a small ending perfectly, with %s', (_, dealt) => {
    fc.assert(
      fc.property(dealt, ({ position }) => {
        const odds = orThrow(probabilities(position)).cells.flat();
        fc.pre(!odds.includes(0) && odds.some((chance) => chance !== null && chance < 1));
        fc.pre(everyBoard(position).length <= 60);
        const wins = winsAfterEachMove(position);
        const chosen = indexOf(position.rows[0].length, move(position)[0]);
        expect(wins.get(chosen)).toBe(Math.max(...wins.values()));
      }),
      { numRuns: 120 },
    );
  });

  test('tries every first move of an ending, however many are as safe', () => {
    // G4 wins 575 of the 742 layouts, and the best of the first 12 cells by risk wins 555.
    const position = read(7, '?222?3?', '???????', '???????', '???????');
    expect(move(position)).toEqual([{ row: 3, column: 6 }]);
  });

  test('takes a 50/50 that nothing can resolve, though other cells are safer', () => {
    // A1 and B1 share one bomb, and the only cells that could tell them apart are mined.
    const covered = '?'.repeat(28);
    const rows = ['??', '36', '??', '??', '??', '??'].map((start) => start + covered);
    const known = [
      [0, 2],
      [1, 2],
      [2, 0],
      [2, 1],
    ].map(([row, column]) => ({ row, column, mines: 1 }));
    const position = read(30, ...rows);
    expect(move({ ...position, known })).toEqual([{ row: 0, column: 0 }]);
  });

  test.each([[read(3, '?2?', '??2', '??1')], [read(4, '1???', '?3??', '??21')]])(
    'opens the cell that shows more, of two that are safe or a 50/50: %#',
    (position) => {
      const wins = winsAfterEachMove(position);
      const chosen = indexOf(position.rows[0].length, move(position)[0]);
      expect(wins.get(chosen)).toBe(Math.max(...wins.values()));
    },
  );

  test.each([1, 3])('opens an untouched board in a corner, with %i a cell', (maxPerCell) => {
    const rows = filledGrid({ width: 30, height: 16 }, null);
    expect(move({ mines: 99, maxPerCell, rows })).toEqual([{ row: 0, column: 0 }]);
  });

  test('has no cells once only bombs are left', () => {
    expect(move(read(2, '?2?'))).toEqual([]);
    expect(move({ mines: 3, maxPerCell: 2, rows: [[null, 3, null]] })).toEqual([]);
  });

  test('refuses an impossible or malformed position', () => {
    expect(suggest(read(1, '?2?'))).toMatchObject({ left: { code: 'impossible-position' } });
    expect(suggest(null as never)).toMatchObject({ left: { code: 'invalid-position' } });
  });

  test('gives the same answer whatever it was asked before', () => {
    const positions = ['a', 'b', 'c', 'd'].map((seed) => lattice(deal(seed, 7, 5, 14)));
    const forward = positions.map((position) => move(position));
    expect(positions.toReversed().map((position) => move(position))).toEqual(forward.toReversed());
  });

  test('wins most Beginner games', () => {
    let wins = 0;
    for (let game = 0; game < 200; game++) {
      const board = deal(`beginner ${game}`, 9, 9, 10);
      const opened = new Set<number>();
      let cells: Cell[];
      do {
        cells = move(show(board, (cell) => opened.has(indexOf(9, cell))));
        for (const cell of cells) opened.add(indexOf(9, cell));
      } while (cells.length > 0 && cells.every((cell) => bombsAt(board, cell) === 0));
      if (cells.length === 0) wins++;
    }
    // The first click is not protected here, and costs one game in eight.
    expect(wins).toBeGreaterThan(145);
  });
});

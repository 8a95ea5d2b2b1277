import { describe, expect, it } from 'vitest';
import { review } from '../../advice/review';
import { summariseReview } from '../../advice/summary';
import { neighbours } from '../../core/adjacency';
import { bitCount } from '../../core/bits';
import { parseCell } from '../../core/cell-names';
import type { Cell } from '../../core/grid';
import { randomStream, shuffled } from '../../core/random';
import { orThrow } from '../../core/result';
import { formatRawvf, readReplay } from '../../formats';
import { advanceAll, startMatch } from '../../record/match';
import { parsePosition, probabilities } from '../solver';
import { isUnavoidable } from './unavoidable';

const size = { width: 5, height: 3 };
const cells: Cell[] = Array.from({ length: 15 }, (_, at) => ({
  row: Math.floor(at / 5),
  column: at % 5,
}));
const around = cells.map((cell) =>
  neighbours(size, cell).reduce((set, { row, column }) => set | (1 << (5 * row + column)), 0),
);

/** The layouts that perfect play wins after opening each cell, by trying everything. */
function winsByCell(layouts: readonly number[], memo = new Map<string, number>()): number[] {
  return cells.map((_, at) => {
    const safe = layouts.filter((layout) => (layout & (1 << at)) === 0);
    const numbers = new Set(safe.map((layout) => bitCount(layout & around[at])));
    if (numbers.size === 1 && safe.length === layouts.length) return 1;
    return [...numbers].reduce((total, number) => {
      const left = safe.filter((layout) => bitCount(layout & around[at]) === number);
      const key = left.join();
      if (!memo.has(key)) memo.set(key, Math.max(...winsByCell(left, memo)));
      return total + (memo.get(key) ?? 0);
    }, 0);
  });
}

function judged(position: object, name: string): boolean {
  const read = orThrow(parsePosition(JSON.stringify(position)));
  const cell = orThrow(parseCell(name, { width: 26, height: 26 }));
  return isUnavoidable(read, orThrow(probabilities(read)), cell);
}

describe('an unavoidable guess', () => {
  it('is never worse than perfect play', () => {
    const every = Array.from({ length: 1 << 15 }, (_, set) => set).filter((s) => bitCount(s) === 4);
    const random = randomStream('unavoidable', 'boards');
    const reached = { excused: 0, uneven: 0, costly: 0 };
    for (let round = 0; round < 250; round++) {
      const order = shuffled([...cells.keys()], random);
      const truth = order.slice(0, 4).reduce((set, at) => set | (1 << at), 0);
      const open = order.slice(4, 10 + (round % 4));
      const shows = (layout: number, at: number): number | null =>
        open.includes(at) && (layout & (1 << at)) === 0 ? bitCount(layout & around[at]) : null;
      const layouts = every.filter((layout) =>
        open.every((at) => shows(layout, at) === shows(truth, at)),
      );
      const rows = [0, 5, 10].map((from) => [0, 1, 2, 3, 4].map((at) => shows(truth, from + at)));
      const odds = orThrow(probabilities({ mines: 4, rows }));
      const wins = winsByCell(layouts);
      for (const [at, cell] of cells.entries()) {
        const risk = odds.cells[cell.row][cell.column];
        if (!risk || risk === 1) continue;
        const isBest = wins[at] === Math.max(...wins);
        if (!isBest) reached.costly++;
        if (!isUnavoidable({ mines: 4, rows }, odds, cell)) continue;
        expect(isBest, JSON.stringify({ rows, cell })).toBe(true);
        reached[Math.abs(risk - 0.5) < 1e-9 ? 'excused' : 'uneven']++;
      }
    }
    expect(Math.min(...Object.values(reached))).toBeGreaterThan(10);
  });

  it('is found beside a wide unknown, with one bomb a cell or several', () => {
    const rows = ['?100', '?310', '??10', '2210'].map((row) => row.padEnd(14, '?'));
    expect(judged({ mines: 9, rows }, 'A1')).toBe(true);
    expect(judged({ mines: 9, rows }, 'J2')).toBe(false);
    const known = [0, 1].map((column) => ({ row: 2, column, mines: 1 }));
    expect(judged({ mines: 9, maxPerCell: 3, rows, known }, 'A2')).toBe(true);
  });

  it('is not a 50/50 that a safe cell would settle', () => {
    expect(judged({ mines: 1, rows: ['?1??'] }, 'A1')).toBe(false);
  });

  it('is a forced guess in a review, and counts towards the chance of survival', () => {
    const layout = ['00000001', '00000000', '00000011', '00000000'].map((row) =>
      Array.from(row, Number),
    );
    const config = { width: 8, height: 4, mines: 3, firstClick: 'unprotected', layout } as const;
    const digs = [
      [0, 0],
      [0, 6],
      [1, 6],
      [3, 6],
      [1, 7],
    ].map(([row, column]) => ({ type: 'reveal', cell: { row, column }, at: 0 }) as const);
    const match = orThrow(startMatch({ game: 'minesweeper', config }, 'early'));
    const moves = orThrow(review(orThrow(advanceAll(match, digs)).match.record));
    expect(moves.at(-1)).toMatchObject({
      verdict: 'forced-guess',
      unavoidable: true,
      best: { chance: 0 },
    });
    const { mistakes, guesses, survival } = orThrow(summariseReview(moves));
    expect({ mistakes, guesses }).toEqual({ mistakes: [], guesses: 2 });
    expect(survival).toBeCloseTo((29 / 32) * 0.5);

    const { record } = orThrow(advanceAll(match, digs)).match;
    const imported = orThrow(review(orThrow(readReplay(orThrow(formatRawvf(record)))).record));
    expect(orThrow(summariseReview(imported))).toMatchObject({ guesses: 1, survival: 0.5 });
  });
});

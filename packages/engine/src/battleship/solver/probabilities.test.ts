import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomStream } from '../../core/random';
import { orThrow } from '../../core/result';
import type { Position } from './position';
import { probabilities } from './probabilities';
import { bruteForce } from './test/brute-force';
import {
  classic,
  countsOf,
  crowdedStraightPositions,
  emptyBoard,
  fireAt,
  fleetOf,
  playedAtRandom,
  salvo,
  smallPositions,
  someLayout,
  sonar,
  tee,
} from './test/positions';

const impossible = { left: { code: 'impossible-position' } };

function expectBruteForceAnswer(position: Position) {
  const { layouts, solutions, chances } = bruteForce(position);
  const result = probabilities(position);
  if (layouts === 0) return expect(result).toMatchObject(impossible);
  const odds = orThrow(result);
  expect(odds).toMatchObject({
    exact: true,
    layouts: BigInt(layouts),
    solutions: BigInt(solutions),
  });
  expect(odds.cells.flat()).toEqual(
    chances.map((chance) => (chance % 1 === 0 ? chance : expect.closeTo(chance, 12))),
  );
}

function worstGap(position: Position): number {
  const [exact, estimate] = [undefined, 0].map((budget) =>
    orThrow(probabilities(position, { budget })),
  );
  expect([exact.exact, estimate.exact]).toEqual([true, false]);
  const truth = exact.cells.flat();
  return Math.max(...estimate.cells.flat().map((chance, at) => Math.abs(chance! - truth[at]!)));
}

describe('exact odds', () => {
  it('agree with brute force under every rule', () => {
    fc.assert(
      fc.property(smallPositions, (position) => void expectBruteForceAnswer(position)),
      { numRuns: 300 },
    );
  });

  it('agree with brute force on crowded straight ships', () => {
    fc.assert(
      fc.property(crowdedStraightPositions, (position) => void expectBruteForceAnswer(position)),
      { numRuns: 40 },
    );
  });

  it('agree with brute force on counted lines too long for one word of bits', () => {
    const random = randomStream('long lines', 'test');
    for (const [width, height] of [
      [30, 2],
      [33, 2],
      [2, 40],
    ]) {
      const blank = emptyBoard(width, height, fleetOf(tee, 2), { touching: false });
      expectBruteForceAnswer({ ...blank, ...countsOf(blank, someLayout(blank, random)!) });
    }
  });

  it('count the empty classic board', () => {
    expect(orThrow(probabilities(classic)).layouts).toBe(30_093_975_536n);
  });

  it('are the same by lanes as by search', () => {
    // A ship that fits nowhere is never deployed, but as it is not straight it forces the search.
    const ships = fleetOf(5, 4, 3, 3, 2);
    const tooWide = { name: 'too wide', cells: [...fleetOf(8)[0].cells, [1, 0] as const] };
    const random = randomStream('two methods', 'test');
    for (const shots of [0, 3, 6, 9]) {
      const blank = emptyBoard(7, 6, ships, { deployed: 5 });
      const position = playedAtRandom(blank, someLayout(blank, random)!, random, { shots });
      const bySearch = probabilities({ ...position, ships: [...ships, tooWide] });
      expect(orThrow(probabilities(position))).toEqual(orThrow(bySearch));
    }
  });

  it('cover salvo, where a choice of small ships is no likelier for having more layouts', () => {
    const { exact, cells } = orThrow(probabilities(salvo));
    expect(exact).toBe(true);
    expect(cells.flat().reduce((sum, chance) => sum! + chance!)).toBeCloseTo((20 * 5) / 6, 9);
  });

  it('count one solution where like ships sank in one salvo', () => {
    const position = fireAt(
      emptyBoard(5, 1, fleetOf(2, 2)),
      [
        [0, 1],
        [3, 4],
      ],
      [0, 1, 3, 4],
    );
    expect(orThrow(probabilities(position))).toMatchObject({ layouts: 2n, solutions: 1n });
  });

  it('read the order of turns', () => {
    const blank = emptyBoard(5, 1, fleetOf(2, 2));
    const layout = [
      [1, 2],
      [3, 4],
    ];
    const position = [3, 2, 1].reduce((at, index) => fireAt(at, layout, [index]), blank);
    expect(orThrow(probabilities(position)).cells).toEqual([[0, 1, 1, 1, 1]]);
  });
});

describe('an estimate', () => {
  it('calls a cell certain only if it is, and a position impossible only if it is', () => {
    const budgets = fc.constantFrom(0, 0, 100, 3000);
    const property = fc.property(smallPositions, budgets, (position, budget) => {
      const [truth, result] = [probabilities(position), probabilities(position, { budget })];
      expect(result._tag).toBe(truth._tag);
      if (truth._tag === 'Left') return;
      const odds = orThrow(result);
      expect('layouts' in odds).toBe(odds.exact);
      const exact = truth.right.cells.flat();
      const isSound = (chance: number | null, at: number) =>
        chance === exact[at] || (chance! > 0 && chance! < 1);
      expect(odds.cells.flat().every(isSound)).toBe(true);
    });
    fc.assert(property, { numRuns: 200 });
  });

  it('is close to the exact odds', () => {
    const random = randomStream('estimates', 'test');
    const played = (blank: Position, shots: number) =>
      playedAtRandom(blank, someLayout(blank, random)!, random, { shots });
    expect(worstGap(classic)).toBeLessThan(0.03);
    expect(worstGap(played(classic, 15))).toBeLessThan(0.05);
    expect(worstGap(played(salvo, 15))).toBeLessThan(0.02);
  });

  it('is close on a crowded board of like ships that may not touch', () => {
    const crowded = emptyBoard(6, 7, fleetOf(3, 2, 2, 1, 1, 1, 1), { touching: false });
    expect(worstGap(crowded)).toBeLessThan(0.04);
  });

  it('keeps to the line counts', () => {
    const counts = countsOf(sonar, someLayout(sonar, randomStream('counts', 'test'))!);
    const { cells } = orThrow(probabilities({ ...sonar, ...counts }, { budget: 0 }));
    const rowSums = cells.map((row) => row.reduce((sum, chance) => sum! + chance!));
    expect(rowSums).toEqual(counts.rowCounts.map((count) => expect.closeTo(count, 0)));
  });

  it('answers the largest board and fleet, with more hits than can be shared out', () => {
    const random = randomStream('largest', 'test');
    const blank = emptyBoard(
      64,
      64,
      fleetOf(...Array.from({ length: 32 }, (_, at) => 4 + (at % 3))),
    );
    const layout = someLayout(blank, random)!;
    const position = playedAtRandom(blank, layout, random, { shots: 200, salvo: 50, aim: 10 });
    const { exact, cells } = orThrow(probabilities(position));
    expect(exact).toBe(false);
    const chances = cells.flat();
    expect(layout.flat().every((index) => chances[index]! > 0)).toBe(true);
    expect(chances.every((chance, index) => chance! < 1 || layout.flat().includes(index))).toBe(
      true,
    );
  });
});

describe('a position that cannot be', () => {
  const hit = (row: number, column: number) => ({ row, column, hit: true });
  it.each([
    [emptyBoard(3, 3, fleetOf(4)), 'no room for "ship 0"'],
    [emptyBoard(2, 2, fleetOf(2, 2, 1)), 'more cells than there is room for'],
    [emptyBoard(3, 3, fleetOf(3, 3, 1), { touching: false }), 'no room to keep apart'],
    [emptyBoard(3, 3, fleetOf(tee, tee)), 'cannot all be placed'],
    [emptyBoard(3, 1, fleetOf(1), { turns: [{ shots: [hit(0, 0), hit(0, 2)] }] }), 'more hits'],
    [{ ...classic, turns: [{ shots: [hit(0, 0)], sunk: ['ship 4'] }] }, 'cannot have sunk'],
    [emptyBoard(2, 2, fleetOf(2), { rowCounts: [1, 1], columnCounts: [2, 1] }), 'disagree'],
    [emptyBoard(2, 2, fleetOf(2), { rowCounts: [2, 1] }), 'do not add up'],
  ])('is an error that names the cause (%#)', (position, cause) => {
    for (const budget of [undefined, 0]) {
      expect(probabilities(position, { budget })).toMatchObject({
        left: { code: 'impossible-position', message: expect.stringContaining(cause) },
      });
    }
  });

  it('is refused when malformed, as is a bad budget', () => {
    expect(probabilities({ ...classic, width: NaN })).toMatchObject({
      left: { code: 'invalid-position' },
    });
    expect(probabilities(classic, { budget: NaN })).toMatchObject({
      left: { code: 'invalid-config' },
    });
  });
});

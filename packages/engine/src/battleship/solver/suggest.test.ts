import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { strengths } from '../../core/odds';
import { randomStream } from '../../core/random';
import { failed, orThrow } from '../../core/result';
import type { Position } from './position';
import { probabilities } from './probabilities';
import { suggest, type SuggestOptions } from './suggest';
import { sum } from './sum';
import {
  classic,
  countsOf,
  emptyBoard,
  fireAt,
  fleetOf,
  salvo,
  smallPositions,
  someLayout,
  sonar,
  type Layout,
} from './test/positions';

function targets(position: Position, options?: SuggestOptions): number[] {
  const { cells } = orThrow(suggest(position, options));
  return cells.map(({ row, column }) => row * position.width + column);
}

function turnsToSink(blank: Position, layout: Layout, options: SuggestOptions): number {
  const afloat = new Set(layout.flat());
  let position = blank;
  while (afloat.size > 0) {
    const shots = targets(position, options);
    for (const index of shots) afloat.delete(index);
    position = fireAt(position, layout, shots);
  }
  return position.turns.length;
}

const anyOptions = fc.record(
  {
    salvo: fc.integer({ min: 1, max: 25 }),
    points: fc.constantFrom({}, { 'ship 0': 9, 'ship 1': -3, stranger: 4 }),
    missPenalty: fc.nat(3),
    roundsLeft: fc.nat(12),
    strength: fc.constantFrom(...strengths),
    against: fc.constantFrom('dealer', 'person'),
    seed: fc.string({ minLength: 1 }),
    budget: fc.constantFrom(0, 500, Infinity),
  },
  { requiredKeys: [] },
);

describe('suggest', () => {
  it('names a full salvo of distinct unfired cells, the same each time', () => {
    const property = fc.property(smallPositions, anyOptions, (position, options) => {
      const result = suggest(position, options);
      if (failed(probabilities(position))) {
        expect(result).toMatchObject({ left: { code: 'impossible-position' } });
        return;
      }
      const { width, height, turns, clues = [] } = position;
      const shown = [...turns.flatMap(({ shots }) => shots), ...clues];
      const fired = [
        ...new Map(shown.map((cell) => [`${cell.row} ${cell.column}`, cell])).values(),
      ];
      const { cells } = orThrow(result);
      expect(cells).toHaveLength(Math.min(options.salvo ?? 1, width * height - fired.length));
      const all = [...fired, ...cells];
      expect(new Set(all.map(({ row, column }) => `${row} ${column}`)).size).toBe(all.length);
      expect(
        all.every(({ row, column }) => row >= 0 && row < height && column >= 0 && column < width),
      ).toBe(true);
      expect(suggest(position, options)).toEqual(result);
    });
    fc.assert(property, { numRuns: 200 });
  });

  it('needs fewer shots at each greater strength', () => {
    const random = randomStream('strengths', 'test');
    const layouts = Array.from({ length: 40 }, () => someLayout(classic, random)!);
    const [easy, medium, hard] = strengths.map(
      (strength) =>
        layouts.reduce(
          (sum, layout, game) => sum + turnsToSink(classic, layout, { strength, seed: `${game}` }),
          0,
        ) / layouts.length,
    );
    expect(easy).toBeLessThan(65);
    expect(medium).toBeLessThan(easy - 2);
    expect(hard).toBeLessThan(medium - 2);
  });

  it.each(strengths)('follows up a hit when %s', (strength) => {
    const position = fireAt(classic, [[44, 45, 46, 47, 48], [], [], [], []], [45]);
    for (const seed of ['a', 'b', 'c', 'd']) {
      expect([35, 44, 46, 55]).toContain(targets(position, { strength, seed })[0]);
    }
  });

  it('varies its opening with the seed', () => {
    const openings = Array.from({ length: 20 }, (_, game) =>
      targets(classic, { salvo: 6, seed: `${game}` }).join(),
    );
    expect(new Set(openings).size).toBeGreaterThan(15);
  });

  it('hunts the last small ship on one colour of the board', () => {
    const shots = targets(emptyBoard(6, 6, fleetOf(2)), { salvo: 18 });
    expect(new Set(shots.map((index) => (index + Math.floor(index / 6)) % 2)).size).toBe(1);
  });

  it('spends its last round on the ship that is worth more', () => {
    const blank = emptyBoard(11, 1, fleetOf(3, 4));
    const layout = [
      [0, 1, 2],
      [7, 8, 9, 10],
    ];
    const position = fireAt(blank, layout, [0, 3, 9, 10]);
    const lastRound = (points: Record<string, number>) =>
      targets(position, { salvo: 2, roundsLeft: 1, missPenalty: 1, points }).sort();
    expect(lastRound({ 'ship 0': 20, 'ship 1': 2 })).toEqual([1, 2]);
    expect(lastRound({ 'ship 0': 2, 'ship 1': 20 })).toEqual([7, 8]);
  });

  it('takes the likeliest cell where lines are counted', () => {
    const position = {
      ...sonar,
      ...countsOf(sonar, someLayout(sonar, randomStream('a', 'test'))!),
    };
    const chances = orThrow(probabilities(position)).cells.flat() as number[];
    expect(chances[targets(position)[0]]).toBe(Math.max(...chances));
  });

  it('sinks a salvo fleet in far fewer rounds than the board has', () => {
    const random = randomStream('versus', 'test');
    const rounds = [1, 2, 3, 4].map(() =>
      turnsToSink(salvo, someLayout(salvo, random)!, { salvo: 5 }),
    );
    expect(rounds.reduce((sum, count) => sum + count) / rounds.length).toBeLessThan(28);
  });

  it.each([
    { salvo: 0 },
    { salvo: 1.5 },
    { strength: 'expert' },
    { against: 'people' },
    { roundsLeft: -1 },
    { points: { boat: NaN } },
    { missPenalty: Infinity },
    { budget: -1 },
    null,
  ])('refuses the options %j', (options) => {
    expect(suggest(classic, options as SuggestOptions)).toMatchObject({
      left: { code: 'invalid-config' },
    });
  });
});

describe('suggest against a person', () => {
  const meanTurns = (blank: Position, layout: Layout, options: SuggestOptions, games = 6): number =>
    sum(
      Array.from({ length: games }, (_, game) =>
        turnsToSink(blank, layout, { ...options, seed: `${game}` }),
      ),
    ) / games;
  const alongEdges = [
    [1, 2, 3, 4, 5],
    [39, 49, 59, 69],
    [30, 40, 50],
    [95, 96, 97],
    [90, 91],
  ];
  const inTheMiddle = [
    [22, 23, 24, 25, 26],
    [42, 52, 62, 72],
    [44, 45, 46],
    [57, 67, 77],
    [64, 65],
  ];

  it.each([
    ['along the edges', classic, alongEdges, 1, 10],
    ['in the middle', classic, inTheMiddle, 1, 2],
    ['along the edges, in salvos', classic, alongEdges, 3, 3],
    ['along the edges, with no touching', { ...classic, touching: false }, alongEdges, 1, 10],
    [
      'along the edges of a wide board',
      emptyBoard(14, 7, fleetOf(4, 3, 3, 2)),
      [
        [2, 3, 4, 5],
        [27, 41, 55],
        [90, 91, 92],
        [56, 70],
      ],
      1,
      10,
    ],
  ])('learns of a fleet %s', (_, blank, layout, salvo, saved) => {
    const unwary = meanTurns(blank, layout, { salvo });
    expect(meanTurns(blank, layout, { salvo, against: 'person' })).toBeLessThan(unwary - saved);
  });

  it('needs fewer shots at each greater strength', () => {
    const [easy, medium, hard] = strengths.map((strength) =>
      meanTurns(classic, alongEdges, { strength, against: 'person' }),
    );
    expect(medium).toBeLessThan(easy);
    expect(hard).toBeLessThan(medium);
  });

  it('may open on the edge, which against the dealer it never does', () => {
    const opensOnEdge = (against: SuggestOptions['against']): boolean =>
      Array.from(
        { length: 100 },
        (_, game) => targets(classic, { against, seed: `${game}` })[0],
      ).some((index) => index < 10 || index >= 90 || index % 10 === 0 || index % 10 === 9);
    expect([opensOnEdge('person'), opensOnEdge('dealer')]).toEqual([true, false]);
  });
});

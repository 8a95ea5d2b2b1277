import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failed, orThrow } from '../../../core/result';
import type { Position } from '../position';
import { problemOf } from '../problem';
import { sum } from '../sum';
import { classic, fireAt, smallPositions } from '../test/positions';
import { beliefOf } from './belief';
import { habitBelief } from './habit-belief';

test('habits rule out no placement, and deploy as many ships as the rules do', () => {
  let believed = 0;
  const property = fc.property(smallPositions, (position) => {
    const problem = problemOf(position);
    const belief = failed(problem) ? undefined : habitBelief(problem.right);
    if (failed(problem) || !belief) return;
    believed++;
    const plain = beliefOf(problem.right, 'quick')!;
    expect(sum(belief.chances.map(sum))).toBeCloseTo(problem.right.deployed);
    belief.chances.forEach((list, group) => {
      expect(Array.from(list, (chance) => chance > 0)).toEqual(
        Array.from(list, (_, at) => plain.isPossible(group, at)),
      );
    });
  });
  fc.assert(property, { numRuns: 150, seed: 1 });
  expect(believed).toBeGreaterThan(50);
});

/** The chance of a ship at a cell, once these ships of the classic fleet are sunk. */
function chanceAfter(sunk: number[][], row: number, column: number): number {
  const layout = classic.ships.map((_, at) => sunk.at(at) ?? []);
  const position = sunk.reduce<Position>((last, ship) => fireAt(last, layout, ship), classic);
  const problem = orThrow(problemOf(position));
  return habitBelief(problem)!.density[problem.board.spot(row, column)];
}

test('two ships sunk along the edges draw it to the other edges', () => {
  const onEdges = [
    [2, 3, 4, 5, 6],
    [30, 40, 50, 60],
  ];
  const inside = [
    [22, 23, 24, 25, 26],
    [42, 52, 62, 72],
  ];
  expect(chanceAfter(onEdges, 9, 5)).toBeGreaterThan(2 * chanceAfter(inside, 9, 5));
  expect(chanceAfter(inside, 6, 6)).toBeGreaterThan(2 * chanceAfter(onEdges, 6, 6));
});

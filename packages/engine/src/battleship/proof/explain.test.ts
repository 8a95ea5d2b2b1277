import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameCell, type Cell } from '../../core/grid';
import { failed, orThrow } from '../../core/result';
import { hint } from '../advice/hint';
import { create, step, view } from '../game';
import { presets } from '../presets';
import type { Position } from '../solver/position';
import { probabilities } from '../solver/probabilities';
import { bruteForce } from '../solver/test/brute-force';
import { classic, fireAt, smallPositions } from '../solver/test/positions';
import { parsePuzzle } from '../typed/parse';
import { explain, findConflict } from './explain';
import { factsOf, tellingOnly, type Grounds } from './facts';

const at = (row: number, column: number): Cell => ({ row, column });

function onlyFrom(position: Position, { clues, lines, usesSinkings }: Grounds): Position {
  const kept = factsOf(position).filter((fact) => {
    if (fact.kind === 'sinkings') return usesSinkings;
    if (fact.kind === 'cell') return clues.some((cell) => sameCell(cell, fact.cell));
    return lines.some(({ axis, index }) => axis === fact.line.axis && index === fact.line.index);
  });
  return tellingOnly(position, kept);
}

test('by brute force, the grounds alone prove the verdict, or conflict', () => {
  const met = new Set<string>();
  const property = fc.property(smallPositions, fc.nat(), (position, pick) => {
    const odds = probabilities(position);
    const conflict = orThrow(findConflict(position));
    expect(conflict !== null).toBe(failed(odds));
    if (failed(odds)) {
      met.add('conflict');
      expect(bruteForce(onlyFrom(position, conflict!)).layouts).toBe(0);
      return;
    }
    const index = pick % (position.width * position.height);
    const proof = explain(position, at(Math.floor(index / position.width), index % position.width));
    met.add(failed(proof) ? proof.left.code : proof.right.verdict);
    if (failed(proof)) return;
    const { chances } = bruteForce(onlyFrom(position, proof.right));
    expect(chances[index]).toBeCloseTo(proof.right.verdict === 'ship' ? 1 : 0, 12);
  });
  fc.assert(property, { numRuns: 150, seed: 1 });
  expect([...met].sort()).toEqual(['conflict', 'invalid-cell', 'not-certain', 'ship', 'water']);
});

const puzzle = (firstRow: string) =>
  orThrow(
    parsePuzzle(`${firstRow} 4
      . . . . . . 0
      . . . . . O 2
      . . . . . . 1
      . . . . . . 1
      . . . . . . 2
      3 1 2 1 1 2`),
  );

test.each([
  [at(1, 4), 'E2 is water: row 2 has a count of 0.'],
  [at(0, 1), 'B1 holds a ship: every ship that fits the left end at A1 covers it too.'],
  [at(3, 4), 'E4 is water: a ship there would touch the one-cell ship at F3.'],
])('a proof is put in words (%#)', (cell, sentence) => {
  expect(orThrow(explain(puzzle('< . . . . .'), cell)).sentence).toBe(sentence);
});

test('a hit that has not sunk its ship proves the last cell beside it', () => {
  const position = [0, 10].reduce(
    (now, index) => fireAt(now, [[0, 1, 2, 3, 4], [], [], [], []], [index]),
    classic,
  );
  expect(orThrow(explain(position, at(0, 1))).clues).toEqual([at(0, 0), at(1, 0)]);
});

test('a conflict names only what is at odds', () => {
  expect(orThrow(findConflict(puzzle('^ . . . . .')))).toEqual({
    clues: [at(0, 0)],
    lines: [{ axis: 'row', index: 1 }],
    usesSinkings: false,
    sentence: "The fleet cannot fit the top end at A1 and row 2's count of 0.",
  });
});

test('a sure hint in sonar comes with its proof', () => {
  let state = orThrow(create(presets.sonar, 'proofs'));
  let advice = orThrow(hint(view(state)));
  while (advice.lines === undefined) {
    for (const cell of advice.cells)
      state = orThrow(step(state, { type: 'fire', cell, at: 0 })).state;
    advice = orThrow(hint(view(state)));
  }
  expect(advice.sentence).toMatch(/\(100%\).* holds a ship: /);
  expect(advice.clues.length + advice.lines.length).toBeGreaterThan(0);
});

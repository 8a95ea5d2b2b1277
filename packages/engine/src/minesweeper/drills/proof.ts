import { cellName } from '../../core/cell-names';
import { cellAt, indexOf, sizeOf, type Cell } from '../../core/grid';
import type { Odds } from '../../core/odds';
import { simplestProof, type Explanation } from '../proof/explain';
import { describeProof } from '../proof/sentence';
import type { Position } from '../solver';
import type { DrillGrade, Goal } from './drill';
import { spellOut } from './long-proofs';
import { shortGrades, ShortProofs, type PatternName, type ShortProof } from './short-proofs';

/** Why a cell answers a drill. */
export interface DrillProof extends Explanation {
  readonly grade: DrillGrade;
  /** The name that players have for these clues, once their flags are taken off. */
  readonly pattern?: PatternName;
}

const wallReasons: Partial<Record<PatternName, string>> = {
  '1-2-1':
    'each 1 allows only one bomb in the cells that it shares with the 2, so the 2 has its bombs beside the 1s and none beside itself',
  '1-2-2-1':
    'each 2 can share only one bomb with its 1, so the bombs lie beside the 2s, and that is all that the 1s need',
};

function wordsFor({ cell: index, clues, pattern }: ShortProof, cell: Cell, verdict: Goal): string {
  const reason = pattern && wallReasons[pattern];
  const hasFlags = clues.some(({ need, shows }) => need < shows);
  if (!reason) {
    const sentence = describeProof({ cell, index, verdict }, clues, false);
    return pattern && hasFlags ? `${sentence} Less their flags, they make a ${pattern}.` : sentence;
  }
  const span = `${cellName(clues[0])} to ${cellName(clues[clues.length - 1])}`;
  const flags = hasFlags ? 'less their flags, ' : '';
  return `${cellName(cell)} is safe: ${flags}the numbers from ${span} read ${pattern}, where ${reason}.`;
}

/** The covered cells that certainly meet a goal. */
export function answersIn({ rows, known = [] }: Position, odds: Odds, goal: Goal): Cell[] {
  const { width } = sizeOf(rows);
  const given = new Set(known.map((cell) => indexOf(width, cell)));
  return odds.cells
    .flat()
    .flatMap((chance, cell) =>
      chance === (goal === 'safe' ? 0 : 1) && !given.has(cell) ? cellAt(width, cell) : [],
    );
}

/** The proof of the lowest grade for any of these answers. */
export function easiestProof(position: Position, answers: readonly Cell[], goal: Goal): DrillProof {
  const { width } = sizeOf(position.rows);
  const wanted = new Set(answers.map((cell) => indexOf(width, cell)));
  const proofs = new ShortProofs(position);
  for (const grade of shortGrades) {
    const found = proofs.of(grade, goal).filter(({ cell }) => wanted.has(cell));
    const proof = found.find(({ pattern }) => pattern) ?? found.at(0);
    if (!proof) continue;
    const cell = cellAt(width, proof.cell);
    return {
      cell,
      verdict: goal,
      clues: proof.clues.map(({ row, column }) => ({ row, column })),
      usesMineCount: false,
      sentence: wordsFor(proof, cell, goal),
      grade,
      ...(proof.pattern && { pattern: proof.pattern }),
    };
  }
  const proof = simplestProof(position, answers, goal);
  return {
    ...proof,
    sentence: spellOut(position, proof),
    grade: proof.usesMineCount ? 'count' : 'chain',
  };
}

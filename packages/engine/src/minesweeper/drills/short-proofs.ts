import { cellAt, indexOf, sizeOf, type Cell, type Size } from '../../core/grid';
import { Clues, type Clue } from '../proof/clues';
import type { Position } from '../solver';
import type { Goal } from './drill';

// The proofs that a player sees at a glance. Each is found in full, with no budget, so what they
// settle is a fact about the position and seeded drills may depend on it.

/** The arrangements of numbers that players know by name. Flags are first taken off each number. */
export type PatternName = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

export interface ShortProof {
  /** The cell that it settles, by its place in reading order. */
  readonly cell: number;
  readonly clues: readonly Clue[];
  readonly pattern?: PatternName;
}

export const shortGrades = ['one-clue', 'two-clues', 'pattern'] as const;

/** For each run of numbers along a wall, those that have a safe cell beside them. */
const wallPatterns = [
  { pattern: '1-2-1', needs: [1, 2, 1], safeBeside: [1] },
  { pattern: '1-2-2-1', needs: [1, 2, 2, 1], safeBeside: [0, 3] },
] as const;

function nameOfPair(a: Clue, b: Clue): PatternName | undefined {
  const sideBySide = Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
  if (!sideBySide || Math.min(a.need, b.need) !== 1) return undefined;
  return (['1-1', '1-2'] as const).at(Math.max(a.need, b.need) - 1);
}

export class ShortProofs {
  readonly clues: Clues;
  readonly #size: Size;
  readonly #maxPerCell: number;

  constructor(position: Position) {
    this.clues = new Clues(position);
    this.#size = sizeOf(position.rows);
    this.#maxPerCell = position.maxPerCell ?? 1;
  }

  /** Every proof of one kind, in reading order. */
  of(grade: (typeof shortGrades)[number], goal: Goal): ShortProof[] {
    return this.clues.all.flatMap((clue) => {
      if (grade === 'one-clue') return this.#fromOne(clue, goal);
      if (grade === 'pattern') return goal === 'safe' ? this.#alongWalls(clue) : [];
      const others = new Set(clue.covered.flatMap((cell) => this.clues.touching(cell)));
      others.delete(clue);
      return [...others].flatMap((other) => this.#fromTwo(clue, other, goal));
    });
  }

  /** Whether cells that hold from `least` to `most` bombs between them all meet the goal. */
  #settles(cells: readonly number[], least: number, most: number, goal: Goal): boolean {
    return goal === 'safe' ? most === 0 : least > (cells.length - 1) * this.#maxPerCell;
  }

  #fromOne(clue: Clue, goal: Goal): ShortProof[] {
    if (!this.#settles(clue.covered, clue.need, clue.need, goal)) return [];
    return clue.covered.map((cell) => ({ cell, clues: [clue] }));
  }

  /** Bounds the bombs in the cells that two clues share, and so in those that only `near` touches. */
  #fromTwo(near: Clue, far: Clue, goal: Goal): ShortProof[] {
    const shared = near.covered.filter((cell) => far.covered.includes(cell));
    const own = near.covered.filter((cell) => !shared.includes(cell));
    const leastShared = Math.max(
      far.need - (far.covered.length - shared.length) * this.#maxPerCell,
      0,
    );
    const mostShared = Math.min(far.need, shared.length * this.#maxPerCell);
    if (!this.#settles(own, near.need - mostShared, near.need - leastShared, goal)) return [];
    return own.map((cell) => ({ cell, clues: [far, near], pattern: nameOfPair(near, far) }));
  }

  /** The patterns that begin at a clue, and run right or down with all their cells on one side. */
  #alongWalls(first: Clue): ShortProof[] {
    const { width } = this.#size;
    const proofs: ShortProof[] = [];
    for (const [along, across] of [
      ['column', 'row'],
      ['row', 'column'],
    ] as const) {
      const wall = cellAt(width, first.covered[0])[across];
      if (wall === first[across]) continue;
      const onWall = this.clues.all.filter(
        (clue) =>
          clue[across] === first[across] &&
          clue.covered.every((cell) => cellAt(width, cell)[across] === wall),
      );
      for (const { pattern, needs, safeBeside } of wallPatterns) {
        const clues = needs.flatMap((need, step) =>
          onWall.filter((clue) => clue[along] === first[along] + step && clue.need === need),
        );
        if (clues.length < needs.length) continue;
        for (const step of safeBeside) {
          const beside: Cell = { ...clues[step], [across]: wall };
          const cell = indexOf(width, beside);
          if (clues[step].covered.includes(cell)) proofs.push({ cell, clues, pattern });
        }
      }
    }
    return proofs;
  }
}

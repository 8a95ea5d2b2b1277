import type { Line } from '../../core/advice';
import { cellName } from '../../core/cell-names';
import type { Cell } from '../../core/grid';
import { hiddenCount, type Piece } from '../solver/clues';
import type { Position } from '../solver/position';

/** One thing that a position tells, and that a proof may rest on. The fleet is always known. */
export type Fact =
  | { readonly kind: 'cell'; readonly cell: Cell; readonly piece: Piece; readonly isShot: boolean }
  | { readonly kind: 'count'; readonly line: Line; readonly count: number }
  /** Which ships have sunk and when, and that no other has. */
  | { readonly kind: 'sinkings' };

export type CellFact = Extract<Fact, { kind: 'cell' }>;
export type CountFact = Extract<Fact, { kind: 'count' }>;

/** The part of a position that a proof rests on, or that cannot all be true. */
export interface Grounds {
  /** Cells that were fired at, or that a clue shows. */
  readonly clues: readonly Cell[];
  /** Rows and columns whose counts are needed. */
  readonly lines: readonly Line[];
  /** Whether it matters which ships have sunk, and in which turns, with the hits up to then. */
  readonly usesSinkings: boolean;
}

export const cellsIn = (facts: readonly Fact[]): CellFact[] =>
  facts.filter((fact) => fact.kind === 'cell');
export const countsIn = (facts: readonly Fact[]): CountFact[] =>
  facts.filter((fact) => fact.kind === 'count');

export function groundsOf(facts: readonly Fact[]): Grounds {
  return {
    clues: [...new Map(cellsIn(facts).map(({ cell }) => [cellName(cell), cell])).values()],
    lines: countsIn(facts).map(({ line }) => line),
    usesSinkings: facts.some(({ kind }) => kind === 'sinkings'),
  };
}

export function factsOf(position: Position): Fact[] {
  const { turns, clues = [], rowCounts = [], columnCounts = [], announceSunk } = position;
  const shots = turns.flatMap((turn) => turn.shots);
  const counts = (axis: Line['axis'], told: readonly number[]): Fact[] =>
    told.flatMap((count, index) =>
      count === hiddenCount ? [] : [{ kind: 'count', line: { axis, index }, count }],
    );
  return [
    ...clues.map(({ piece, ...cell }): Fact => ({ kind: 'cell', cell, piece, isShot: false })),
    ...shots.map(({ hit, ...cell }): Fact => ({
      kind: 'cell',
      cell,
      piece: hit ? 'ship' : 'water',
      isShot: true,
    })),
    ...counts('row', rowCounts),
    ...counts('column', columnCounts),
    ...(announceSunk && turns.length > 0 ? [{ kind: 'sinkings' } as const] : []),
  ];
}

/** The position that tells only these facts. Every layout that fits the whole one fits it too. */
export function tellingOnly(position: Position, facts: readonly Fact[]): Position {
  const { width, height, turns } = position;
  const announceSunk = facts.some(({ kind }) => kind === 'sinkings');
  const cells = cellsIn(facts);
  const fired = new Set(
    cells.flatMap(({ cell, isShot }) => (isShot ? [cell.row * width + cell.column] : [])),
  );
  // A sinking makes no sense without the hits that led to it.
  const lastSinking = announceSunk ? turns.findLastIndex(({ sunk = [] }) => sunk.length > 0) : -1;
  const told = (axis: Line['axis'], length: number): number[] | undefined => {
    const kept = countsIn(facts).filter(({ line }) => line.axis === axis);
    const counts = new Array<number>(length).fill(hiddenCount);
    for (const { line, count } of kept) counts[line.index] = count;
    return kept.length > 0 ? counts : undefined;
  };
  return {
    ...position,
    announceSunk,
    turns: turns.map(({ shots, sunk }, turn) => ({
      sunk,
      shots: shots.filter(
        ({ row, column, hit }) => (hit && turn <= lastSinking) || fired.has(row * width + column),
      ),
    })),
    clues: cells.flatMap(({ cell, piece, isShot }) => (isShot ? [] : [{ ...cell, piece }])),
    rowCounts: told('row', height),
    columnCounts: told('column', width),
  };
}

import { floodReveal, type Cell, type Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import type { Annotations } from '../../game/board/annotations';
import { withFlags } from './squares';

/** One move of a small game that teaches the rules. */
interface LessonStep {
  readonly task: string;
  readonly text: string;
  /** Any of these will do, and then all are played. */
  readonly cells: readonly Cell[];
  readonly annotations: Annotations;
}

const layout = [
  [0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0],
  [0, 0, 1, 0, 1],
  [0, 0, 0, 0, 0],
  [0, 0, 1, 0, 0],
];

const at = (row: number, column: number): Cell => ({ row, column });

export const steps: readonly LessonStep[] = [
  {
    task: 'Dig to begin',
    text: 'Three bombs are buried here. Click or tap the ringed cell, A1, to dig it. A first dig is always safe.',
    cells: [at(0, 0)],
    annotations: { pointed: [at(0, 0)] },
  },
  {
    task: 'Find the bomb',
    text: 'A number counts the bombs that touch it, corners too. The circled 1, at B2, touches only one covered cell. Choose that cell to flag it.',
    cells: [at(2, 2)],
    annotations: { proof: [at(1, 1)], pointed: [at(2, 2)] },
  },
  {
    task: 'Find a safe cell',
    text: 'The circled 1, at C2, already has its bomb: your flag. So the other covered cell that it touches is safe. Dig it.',
    cells: [at(2, 3)],
    annotations: { proof: [at(1, 2)] },
  },
  {
    task: 'Find the bomb',
    text: 'The circled 2, at D2, touches one flag, so it needs one more bomb. Where must that be?',
    cells: [at(2, 4)],
    annotations: { proof: [at(1, 3)] },
  },
  {
    task: 'Find a safe cell',
    text: 'The circled 2, at D3, has both its bombs. Dig any other cell that it touches.',
    cells: [at(3, 2), at(3, 3), at(3, 4)],
    annotations: { proof: [at(2, 3)] },
  },
  {
    task: 'Find the last bomb',
    text: 'No circle this time. Look for a number that is short of a bomb, and touches only one covered cell.',
    cells: [at(4, 2)],
    annotations: {},
  },
  {
    task: 'Win the game',
    text: 'All three bombs have their flags, so whatever is left is safe. Dig it.',
    cells: [at(4, 3), at(4, 4)],
    annotations: {},
  },
];

export const holdsBomb = ({ row, column }: Cell): boolean => layout[row][column] > 0;

/** The board once so many steps have been taken. */
export function boardAfter(taken: number): Grid<Square> {
  const played = steps.slice(0, taken).flatMap(({ cells }) => cells);
  return withFlags(floodReveal(layout, played).board, played.filter(holdsBomb));
}

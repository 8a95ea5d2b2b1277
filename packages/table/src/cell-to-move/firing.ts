import {
  cellName,
  columnName,
  fail,
  sameCell,
  succeed,
  type Cell,
  type Result,
} from '@gridops/engine';
import {
  targetOf,
  type FiringConfig,
  type SoloView,
  type TargetView,
  type VersusView,
  type View,
} from '@gridops/engine/battleship';
import type { CellMove, CellRules, Intent } from './pick';

// What firing at a board means, alone or against someone.

/** Whether a cell has not been fired at, and lies in a line whose ship cells have all been found. */
export function isRuledOut({ counts, marks }: TargetView, { row, column }: Cell): boolean {
  if (!counts || marks[row][column] !== 'unknown') return false;
  return counts.rows[row].complete || counts.columns[column].complete;
}

/** Whether a game's turns may have several shots, which are aimed before any is fired. */
export const hasSalvos = ({ salvo = 1, salvoByShips = false }: FiringConfig): boolean =>
  salvoByShips || salvo > 1;

/** Whether the player to fire has the turn by a hit of their own, and so fired last too. */
export function firesAgain({ config, targets, turn }: VersusView): boolean {
  if (!config.extraShotOnHit || turn === null) return false;
  return targets[turn].rounds.at(-1)?.shots.some(({ hit }) => hit) ?? false;
}

/** The round being played, as "2 of 6", in a game that limits them. */
export function roundInWords({ config: { rounds }, roundsLeft }: SoloView): string | null {
  if (rounds === null || roundsLeft === null) return null;
  return `${Math.min(rounds - roundsLeft + 1, rounds)} of ${rounds}`;
}

const isAimedAt = ({ aimed }: TargetView, cell: Cell): boolean =>
  aimed.some((shot) => sameCell(shot, cell));

function hasUsefulShot(target: TargetView): boolean {
  const isUseful = (cell: Cell): boolean => !isRuledOut(target, cell) && !isAimedAt(target, cell);
  return target.marks.some((marks, row) =>
    marks.some((mark, column) => mark === 'unknown' && isUseful({ row, column })),
  );
}

/**
 * The move that picking a cell of a target makes. Picking an aimed cell takes the shot back, unless
 * its name was typed. A shot at a cell that is ruled out is declined, unless a salvo can be completed
 * in no other way.
 */
export function shotAt(
  target: TargetView,
  cell: Cell,
  intent: Intent = 'primary',
): Result<CellMove | null> {
  if (intent !== 'typed' && isAimedAt(target, cell)) return succeed({ type: 'back', cell });
  if (intent === 'secondary' || intent === 'chord') return succeed(null);
  if (!isRuledOut(target, cell) || !hasUsefulShot(target)) return succeed({ type: 'fire', cell });
  const line = target.counts?.rows[cell.row].complete
    ? `row ${cell.row + 1}`
    : `column ${columnName(cell.column)}`;
  return fail('not-now', `${cellName(cell)} is ruled out: ${line} has no ship left to find.`);
}

/** How many ship cells a board holds, where its line counts tell. */
export function shipCellsIn({ counts }: TargetView): number | undefined {
  return counts?.rows.reduce((sum, { total }) => sum + total, 0);
}

const aimedIn = (view: View): string => targetOf(view).aimed.map(cellName).join();

export const firing = {
  family: 'battleship',
  hidden: 'ship',
  moveAt: (view, cell, intent) => shotAt(targetOf(view), cell, intent),
  sameEvidence: (a, b) => String(targetOf(a).marks) === String(targetOf(b).marks),
  sameMarks: (a, b) => aimedIn(a) === aimedIn(b),
} satisfies CellRules<View>;

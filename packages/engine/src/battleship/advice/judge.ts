import type { CellMove, Judgement } from '../../core/advice';
import { sameCell, type Cell } from '../../core/grid';
import type { SolverOptions } from '../../core/odds';
import { failed, succeed, type Result } from '../../core/result';
import { aimOf, targetOf, toPosition } from '../either-view';
import { appraise, type Worth } from '../solver/suggest';
import { sum } from '../solver/sum';
import type { View } from '../types';
import { odds } from './solve';

/**
 * The share of the hinted shots' worth that a turn may give up and still be sound. A plan's worth is a
 * rule of thumb, whose errors partly cancel over a salvo. Where only hits count, chances measure it exactly.
 */
const leeway = (shots: number, isPlanned: boolean): number =>
  isPlanned ? 0.2 + 0.2 / shots : 0.05;

/** A game of single shots has many turns to count, and its verdicts hardly rest on the odds. */
const brief = { budget: 8e6 };

const without = (cells: readonly Cell[], others: readonly Cell[]): Cell[] =>
  cells.filter((cell) => !others.some((other) => sameCell(cell, other)));

function ascending(cells: readonly Cell[], valueOf: (cell: Cell) => number): Cell[] {
  return cells
    .map((cell) => ({ cell, value: valueOf(cell) }))
    .sort((a, b) => (a.value === b.value ? 0 : a.value - b.value))
    .map(({ cell }) => cell);
}

/**
 * The shots with as few changes as make them a sound turn. Those that add least give way to the
 * hinted shots that add most. A hinted shot or a sure hit always stays, and a sure miss never does.
 */
function mended(
  shots: readonly Cell[],
  hinted: readonly Cell[],
  chanceOf: (cell: Cell) => number,
  planWorth: Worth | undefined,
): Cell[] {
  const worthOf: Worth = planWorth ?? ((cells) => sum(cells.map(chanceOf)));
  const best = worthOf(hinted);
  const enough = best - leeway(shots.length, planWorth !== undefined) * Math.abs(best);
  const doubtful = ascending(
    without(shots, hinted).filter((shot) => chanceOf(shot) < 1),
    (shot) => (chanceOf(shot) === 0 ? -Infinity : -worthOf(without(shots, [shot]))),
  );
  const passedOver = ascending(
    without(hinted, shots).filter((cell) => chanceOf(cell) > 0),
    (cell) => (chanceOf(cell) === 1 ? Infinity : worthOf([...shots, cell])),
  );
  const turn = [...shots];
  for (const shot of doubtful) {
    const better = passedOver.pop();
    if (!better || (chanceOf(shot) > 0 && chanceOf(better) < 1 && worthOf(turn) >= enough)) break;
    turn[turn.indexOf(shot)] = better;
  }
  return turn;
}

/** Sets a turn's shots, as a set, against the hint's, by what they do for the game's aim. */
export function judge(
  view: View,
  moves: readonly CellMove[],
  options?: SolverOptions,
): Result<Judgement[]> {
  // With counts they do rest on them, as the hint does, so the two must see the same.
  const isBrief = moves.length === 1 && !targetOf(view).counts;
  const chances = odds(view, options ?? (isBrief ? brief : undefined));
  if (failed(chances)) return chances;
  const hinted = appraise(toPosition(view), aimOf(view));
  if (failed(hinted)) return hinted;

  const { cells, exact } = chances.right;
  const chanceOf = ({ row, column }: Cell): number => cells[row][column] ?? 0;
  const shots = moves.map(({ cell }) => cell);
  const better = mended(shots, hinted.right.cells, chanceOf, hinted.right.worthOf);
  return succeed(
    shots.map((shot, at): Judgement => {
      const chance = chanceOf(shot);
      const best = { cell: better[at], chance: chanceOf(better[at]) };
      const verdict = sameCell(shot, best.cell) ? 'best' : 'weaker';
      return { chance, best, exact, verdict: chance === 1 ? 'certain' : verdict };
    }),
  );
}

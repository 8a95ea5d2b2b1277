// Guesses that cost nothing to take now, whatever else is left to play. Both tests are proofs: a guess
// that passes neither may still be harmless, but one that passes is never worse than any other move.

import { cellName } from '../../core/cell-names';
import { sameCell, type Cell } from '../../core/grid';
import type { Odds, SolverOptions } from '../../core/odds';
import { failed } from '../../core/result';
import { probabilities, type Position } from '../solver';
import { tableOfPosition } from '../solver/position';
import { isBestInPocket } from './pocket';

/**
 * Whether the cell belongs to a 50/50: a set of cells that all turn over with it, where turning them
 * over changes neither the bomb total nor any number that could be seen elsewhere. The layouts then
 * come in pairs, of which no player wins both.
 */
function isInFiftyFifty(position: Position, cell: Cell, options?: SolverOptions): boolean {
  const { known = [], maxPerCell = 1 } = position;
  const supposing = (supposed: Cell, mines: number): Odds['cells'] | undefined => {
    const odds = probabilities({ ...position, known: [...known, { ...supposed, mines }] }, options);
    return failed(odds) ? undefined : odds.right.cells;
  };
  const [ifSafe, ifMined] = [supposing(cell, 0), supposing(cell, 1)];
  if (!ifSafe || !ifMined) return false;

  const turned = ifMined.flatMap((chances, row) =>
    chances.flatMap((chance, column) =>
      (chance === 0 || chance === 1) && ifSafe[row][column] === 1 - chance
        ? [{ row, column, bombs: 2 * chance - 1 }]
        : [],
    ),
  );
  const changes = new Map<string, number>();
  for (const member of turned) {
    for (const witness of tableOfPosition(position).neighbours(member)) {
      const isBlind =
        ifMined[witness.row][witness.column] === 1 ||
        turned.some((other) => sameCell(other, witness));
      const name = cellName(witness);
      if (!isBlind) changes.set(name, (changes.get(name) ?? 0) + member.bombs);
    }
  }
  const piles = Array.from({ length: maxPerCell - 1 }, (_, extra) => 2 + extra);
  return (
    turned.reduce((total, { bombs }) => total + bombs, 0) === 0 &&
    [...changes.values()].every((change) => change === 0) &&
    !turned.some(({ row, column }) => piles.some((mines) => supposing({ row, column }, mines)))
  );
}

/** Whether opening a doubtful cell now leaves the best chance of winning that there is. */
export function isUnavoidable(
  position: Position,
  odds: Odds,
  cell: Cell,
  options?: SolverOptions,
): boolean {
  if (!odds.exact) return false;
  const isEven = Math.abs((odds.cells[cell.row][cell.column] ?? 0) - 0.5) < 1e-9;
  return (
    (isEven && isInFiftyFifty(position, cell, options)) || isBestInPocket(position, odds, cell)
  );
}

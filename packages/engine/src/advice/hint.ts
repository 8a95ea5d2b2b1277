import type { AnyView } from '../catalogue';
import { cellName } from '../core/cell-names';
import type { Cell } from '../core/grid';
import { formatChance } from '../core/odds';
import { fail, failed, succeed, type Result } from '../core/result';
import { simplestProof } from '../minesweeper/proof/explain';
import { toPosition } from '../minesweeper/to-position';
import { isFirstClickSafe, oddsFor, suggestFor } from './solve-view';

/** A good next move, with its reason. */
export interface Hint {
  /** The cell to play, or those that complete a salvo. */
  readonly cells: readonly Cell[];
  /** Whether the move is certainly safe, or certainly a hit. */
  readonly certain: boolean;
  /** The revealed cells that prove a Minesweeper move, to highlight. */
  readonly clues: readonly Cell[];
  readonly sentence: string;
}

/** Safe cells to try proofs for. More would seldom find a simpler one. */
const candidates = 24;

/** A hint shows whole percentages, which are not worth a long count. */
const shipBudget = 1e7;

/** The move that is easiest to prove, or failing that the best guess, in any of the four games. */
export function hint(view: AnyView): Result<Hint> {
  if (view.over) return fail('game-over', 'The game is over.');
  const isWatching = view.game === 'duel' && view.viewer === 'spectator';
  if (isWatching || (view.status !== 'ready' && view.status !== 'playing'))
    return fail('not-now', 'There is no move to hint at just now.');
  const suggestion = suggestFor(view);
  if (failed(suggestion)) return suggestion;
  const { cells } = suggestion.right;
  if (cells.length === 0) return fail('not-now', 'There is nothing left to play.');
  const isBattleship = view.game === 'battleship' || view.game === 'versus';
  const odds = oddsFor(view, isBattleship ? { budget: shipBudget } : undefined);
  if (failed(odds)) return odds;
  const chanceOf = ({ row, column }: Cell): number | null => odds.right.cells[row][column];
  const caveat = odds.right.exact ? '' : ' The odds are estimated.';
  const plain = (certain: boolean, sentence: string): Result<Hint> =>
    succeed({ cells, certain, clues: [], sentence });

  if (isBattleship) {
    const shots = cells.map((cell) => `${cellName(cell)} (${formatChance(chanceOf(cell) ?? 0)})`);
    return plain(
      cells.every((cell) => chanceOf(cell) === 1),
      `Fire at ${shots.join(', ')}.${caveat}`,
    );
  }
  const [first] = cells;
  if (view.status === 'ready') return plain(isFirstClickSafe(view), `Start at ${cellName(first)}.`);

  const safe = odds.right.cells.flatMap((chances, row) =>
    chances.flatMap((chance, column) => (chance === 0 ? [{ row, column }] : [])),
  );
  if (safe.length === 0) {
    const risk = formatChance(chanceOf(first) ?? 0);
    return plain(
      false,
      `No cell is provably safe. The best guess is ${cellName(first)}, with a risk of ${risk}.${caveat}`,
    );
  }
  const { cell, clues, sentence } = simplestProof(
    toPosition(view),
    safe.slice(0, candidates),
    'safe',
  );
  return succeed({ cells: [cell], certain: true, clues, sentence });
}

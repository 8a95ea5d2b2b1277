import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { caveatFor, type Hint } from '../../core/advice';
import { cellName } from '../../core/cell-names';
import type { Cell } from '../../core/grid';
import { formatChance, type Odds } from '../../core/odds';
import { fail, succeed, type Result } from '../../core/result';
import type { DuelView } from '../duel/view';
import { simplestProof } from '../proof/explain';
import { hasOwnBoard, ownBoard, toPosition } from '../either-view';
import type { View } from '../view';
import { isFirstClickSafe, odds, suggestFor } from './solve';

/** Safe cells to try proofs for. More would seldom find a simpler one. */
const candidates = 24;

function explained(view: View | DuelView, cells: readonly Cell[], chances: Odds): Hint {
  const safe = chances.cells.flatMap((line, row) =>
    line.flatMap((chance, column) => (chance === 0 ? [{ row, column }] : [])),
  );
  if (safe.length > 0) {
    const proof = simplestProof(toPosition(view), safe.slice(0, candidates), 'safe');
    return { cells: [proof.cell], certain: true, clues: proof.clues, sentence: proof.sentence };
  }
  const [guess] = cells;
  const risk = formatChance(chances.cells[guess.row][guess.column] ?? 0);
  const sentence = `No cell is provably safe. The best guess is ${cellName(guess)}, with a risk of ${risk}.${caveatFor(chances)}`;
  return { cells, certain: false, clues: [], sentence };
}

/** A flagged cell cannot be opened, so a hint at one is of no use until its flags are gone. */
function mindingFlags(view: View | DuelView, plain: Hint): Hint {
  const [{ row, column }] = plain.cells;
  const square = ownBoard(view).board[row][column];
  if (square.kind !== 'flag') return plain;
  const flags = square.flags === 1 ? 'flag' : 'flags';
  const first = `Lift your ${flags} from ${cellName({ row, column })} first.`;
  return { ...plain, sentence: `${first} ${plain.sentence}` };
}

/** The cell that is easiest to prove safe, or failing that the best guess. */
export function hint(view: View | DuelView): Result<Hint> {
  if (!hasOwnBoard(view) || (view.status !== 'ready' && view.status !== 'playing'))
    return fail('not-now', 'There is no move to hint at just now.');
  return pipe(
    suggestFor(view),
    E.flatMap(({ cells }) => {
      if (cells.length === 0) return fail('not-now', 'There is nothing left to play.');
      if (view.status === 'ready') {
        const sentence = `Start at ${cellName(cells[0])}.`;
        return succeed({ cells, certain: isFirstClickSafe(view), clues: [], sentence });
      }
      return pipe(
        odds(view),
        E.map((chances) => explained(view, cells, chances)),
      );
    }),
    E.map((plain) => mindingFlags(view, plain)),
  );
}

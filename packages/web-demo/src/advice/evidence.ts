import type { AnyView } from '@gridops/engine';
import { toPosition as shipPosition } from '@gridops/engine/battleship';
import { toPosition as minePosition } from '@gridops/engine/minesweeper';
import { isMineView } from '@gridops/table';

/**
 * All that a solver would be told of a view, as text. An answer holds for as long as this stays the
 * same, as it does across a flag, an aimed shot or the opponent's turn.
 */
export function evidenceIn(view: AnyView): string {
  const position = isMineView(view) ? minePosition(view) : shipPosition(view);
  return view.status + JSON.stringify(position);
}

import {
  opponentOf,
  type AnyView,
  type battleship,
  type minesweeper,
  type Pair,
  type Player,
  type Viewer,
} from '@gridops/engine';
import type { Snapshot } from './table';

// What every screen asks of a view, whichever game it is of.

export type MineView = minesweeper.View | minesweeper.DuelView;

export function isMineView(view: AnyView): view is MineView {
  return view.game === 'minesweeper' || view.game === 'duel';
}

/** The two players as a screen lays them out: the viewer, and then the opponent. */
export function sidesOf(viewer: Viewer): Pair<Player> {
  const near = viewer === 'spectator' ? 0 : viewer;
  return [near, opponentOf(near)];
}

/** The last round of shots that a player has fired, if any. */
export function latestRound(view: AnyView, player: Player): battleship.Round | undefined {
  if (isMineView(view)) return undefined;
  return (view.game === 'versus' ? view.targets[player] : view.target).rounds.at(-1);
}

/** How many ship cells a board holds, where its line counts tell. */
export function shipCellsIn({ counts }: battleship.TargetView): number | undefined {
  return counts?.rows.reduce((sum, { total }) => sum + total, 0);
}

/** The solver helps against the board or the computer, never against a person. */
export function mayBeHelped({ viewer, seats }: Pick<Snapshot, 'viewer' | 'seats'>): boolean {
  return (
    viewer !== 'spectator' && seats.every(({ computer }, player) => computer || player === viewer)
  );
}

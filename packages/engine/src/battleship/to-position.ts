import type { View } from './game';
import type { Position } from './solver';
import type { TargetView } from './target-view';

/** The board that a view's player fires at. For a spectator, it is that of whoever is to fire. */
export function targetOf(view: View): TargetView {
  if (view.game === 'battleship') return view.target;
  return view.targets[view.viewer === 'spectator' ? (view.turn ?? 0) : view.viewer];
}

/** The evidence in a view about the board that its player fires at, for the solver. */
export function toPosition(view: View): Position {
  const { width, height, touching, announceSunk, deployed } = view.config;
  const { rounds, counts } = targetOf(view);
  // Two players know which ships are deployed, as each has placed them.
  const ships = view.game === 'versus' ? view.ships : view.config.ships;
  return {
    width,
    height,
    touching,
    announceSunk,
    ships: ships.map(({ name, cells }) => ({ name, cells })),
    turns: rounds,
    ...(deployed < ships.length && { deployed, weighting: 'choices' }),
    ...(counts && {
      rowCounts: counts.rows.map(({ total }) => total),
      columnCounts: counts.columns.map(({ total }) => total),
    }),
  };
}

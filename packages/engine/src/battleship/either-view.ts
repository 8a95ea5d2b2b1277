import type { Viewer } from '../core/game';
import type { View } from './types';
import type { Position, PositionTurn, SuggestOptions } from './solver';
import type { Round } from './target';
import type { TargetView } from './target-view';

/** Whom a view is for. In a game for one, everybody sees what the player does. */
export function viewerOf(view: View): Viewer {
  return view.game === 'battleship' ? 0 : view.viewer;
}

/** The board that a player fires at: by default, the view's own player. */
export function targetFor(view: View, player: Viewer = viewerOf(view)): TargetView {
  if (view.game === 'battleship') return view.target;
  return view.targets[player === 'spectator' ? (view.turn ?? 0) : player];
}

/** The board that a view's player fires at. For a spectator, it is that of whoever is to fire. */
export function targetOf(view: View): TargetView {
  return targetFor(view);
}

/** To the solver, marked water is so many more misses, and it will not suggest them. */
function turnOf(round: Round): PositionTurn {
  const { shots, sunk, marked } = round;
  if (!marked) return round;
  return { shots: [...shots, ...marked.map((cell) => ({ ...cell, hit: false }))], sunk };
}

/** The evidence in a view about the board that its player fires at, for the solver. */
export function toPosition(view: View): Position {
  const { width, height, touching, announceSunk, deployed, islands } = view.config;
  const { rounds, counts } = targetOf(view);
  // Two players know which ships are deployed, as each has placed them.
  const ships = view.game === 'versus' ? view.ships : view.config.ships;
  return {
    width,
    height,
    touching,
    announceSunk,
    ships: ships.map(({ name, cells }) => ({ name, cells })),
    turns: rounds.map(turnOf),
    ...(islands && { islands }),
    ...(deployed < ships.length && { deployed, weighting: 'choices' }),
    ...(counts && {
      rowCounts: counts.rows.map(({ total }) => total),
      columnCounts: counts.columns.map(({ total }) => total),
    }),
  };
}

/** What `suggest` must know of a game besides its position: the salvo, and what scores if rounds are few. */
export function aimOf(view: View): SuggestOptions {
  const salvo = Math.max(targetOf(view).salvo, 1);
  if (view.game === 'versus' || view.roundsLeft === null) return { salvo };
  return {
    salvo,
    roundsLeft: Math.max(view.roundsLeft, 1),
    points: Object.fromEntries(view.config.ships.map(({ name, points = 0 }) => [name, points])),
    missPenalty: Math.max(-view.config.scoring.miss, 0),
  };
}

import type { GameView } from '../../core/game';
import type { SoloRules } from '../config';
import { viewTarget, type TargetView } from '../target-view';
import type { SoloEnding, SoloState } from './state';

/** What the player, or anyone watching, may see of a game for one. */
export interface SoloView extends GameView {
  readonly game: 'battleship';
  readonly config: SoloRules;
  readonly status: 'playing' | 'won' | 'lost';
  readonly target: TargetView;
  /** The guesses in hand, in games that count them. */
  readonly guesses: number | null;
  /** The misses in a row that count toward the config's `missStreak`. */
  readonly missStreak: number;
  /** The turns still to come, in games that limit them. */
  readonly roundsLeft: number | null;
  readonly ending: SoloEnding | null;
  /** The points so far. A resigned game has none, or stopping early would be the way to score. */
  readonly score: number | null;
}

export function view({ config, seed, target, guesses, missStreak, ending }: SoloState): SoloView {
  const over = ending !== null;
  const result = ending === 'fleet-sunk' ? 'won' : 'lost';
  return {
    game: 'battleship',
    config,
    status: over ? result : 'playing',
    over,
    target: viewTarget(config, target, { aimed: true, counts: true, fleet: over }),
    guesses: config.guesses === null ? null : guesses,
    missStreak,
    roundsLeft: config.rounds === null ? null : config.rounds - target.rounds.length,
    ending,
    seed: over ? seed : null,
    score: ending === 'resigned' ? null : target.points,
  };
}

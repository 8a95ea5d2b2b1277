import { soloWaitingFor, type GameView, type Player } from '../../core/game';
import type { SoloRules } from '../config';
import { earnsAnother, type Target } from '../target';
import { viewTarget, type TargetView } from '../target-view';
import { rulesOf } from './config';
import type { SoloEnding, SoloState } from './state';

/** What the player, or anyone watching, may see of a game for one. */
export interface SoloView extends GameView {
  readonly game: 'battleship';
  readonly config: SoloRules;
  /** Present if the fleet was given and not dealt. The game is then of no preset, whatever its rules. */
  readonly given?: true;
  readonly status: 'playing' | 'won' | 'lost';
  /** Player 0, until the game is over. */
  readonly waitingFor: readonly Player[];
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

export function roundsLeft(rules: SoloRules, { rounds }: Target): number | null {
  if (rules.rounds === null) return null;
  return rules.rounds - rounds.filter((round) => !earnsAnother(rules, round)).length;
}

export function view({ config, seed, target, guesses, missStreak, ending }: SoloState): SoloView {
  const over = ending !== null;
  const result = ending === 'fleet-sunk' ? 'won' : 'lost';
  return {
    game: 'battleship',
    config: rulesOf(config),
    ...(config.fleet && { given: true }),
    status: over ? result : 'playing',
    over,
    waitingFor: soloWaitingFor(over),
    target: viewTarget(config, target, { aimed: true, counts: true, fleet: over }),
    guesses: config.guesses === null ? null : guesses,
    missStreak,
    roundsLeft: roundsLeft(config, target),
    ending,
    seed: over ? seed : null,
    score: ending === 'resigned' ? null : target.points,
  };
}

import type { ShotEvent } from '../tally';
import type { FiringAction, Target } from '../target';
import type { FullSoloConfig } from './config';

/** Why a game for one ended. All but `fleet-sunk` are losses. */
export type SoloEnding =
  'fleet-sunk' | 'miss-streak' | 'out-of-guesses' | 'out-of-rounds' | 'resigned';

/** What the player can do. */
export type SoloAction = FiringAction | { readonly type: 'resign' };

/** What an action brought about. A shot that is only aimed brings about nothing. */
export type SoloEvent = ShotEvent | { readonly type: 'ended'; readonly ending: SoloEnding };

/** All of a game for one, secrets included. Show the player a view of it instead. */
export interface SoloState {
  readonly config: FullSoloConfig;
  readonly seed: string;
  readonly target: Target;
  readonly guesses: number;
  readonly missStreak: number;
  readonly ending: SoloEnding | null;
}

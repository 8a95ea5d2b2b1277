import type { Outcome } from '../../core/contest';
import type { Pair, Player } from '../../core/game';

import type { ShotEvent } from '../tally';
import type { ScoredShip, VersusRules } from '../config';
import type { Fleet } from '../fleet/fleet';
import type { FiringAction, Target } from '../target';

/** How a game for two ended. When both fleets sank in one round, the reason is `points`. */
export type VersusOutcome = Outcome<'fleet-sunk' | 'points' | 'resigned' | 'forfeited'>;

/** What a player can do. */
export type VersusAction =
  /** Places all of a player's ships: as given, or without `fleet`, at random from the seed. */
  | { readonly type: 'place'; readonly player: Player; readonly fleet?: Fleet }
  | (FiringAction & { readonly player: Player })
  /** A referee sends `forfeit` for a player who has gone. */
  | { readonly type: 'resign' | 'forfeit'; readonly player: Player };

/** What an action brought about. A shot that is only aimed brings about nothing. */
export type VersusEvent =
  | ShotEvent
  | { readonly type: 'placed'; readonly player: Player }
  | { readonly type: 'decided'; readonly outcome: VersusOutcome };

/** All of a game for two, secrets included. Show players a view of it instead. */
export interface VersusState {
  readonly config: VersusRules;
  readonly seed: string;
  /** The ships that each side deploys. */
  readonly ships: readonly ScoredShip[];
  /** `targets[p]` is what player p fires at. Its fleet is empty until the other player places it. */
  readonly targets: Pair<Target>;
  readonly first: Player;
  readonly turn: Player;
  readonly outcome: VersusOutcome | null;
}

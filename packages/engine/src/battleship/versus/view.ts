import { asViewer, verdictFor, type Verdict } from '../../core/contest';
import { opponentOf, type GameView, type Pair, type Player, type Viewer } from '../../core/game';
import type { ScoredShip, VersusRules } from '../config';
import { viewTarget, type TargetView } from '../target-view';
import type { VersusOutcome, VersusState } from './state';

/** What one viewer may see of a game for two. */
export interface VersusView extends GameView {
  readonly game: 'versus';
  readonly config: VersusRules;
  readonly viewer: Viewer;
  readonly status: 'placing' | 'playing' | Verdict;
  /** The ships that each side deploys, which may be fewer than the config lists. */
  readonly ships: readonly ScoredShip[];
  readonly first: Player;
  /** Whose shot it is, or `null` while fleets are placed and at the end. */
  readonly turn: Player | null;
  /** The players whom the game is waiting for: both, while both are placing. */
  readonly waitingFor: readonly Player[];
  /** `targets[p]` is the board that player p fires at, so their own ships are on the other. */
  readonly targets: Pair<TargetView>;
  readonly outcome: VersusOutcome | null;
}

export function stillPlacing({ targets }: VersusState): Player[] {
  return ([0, 1] as const).filter((player) => targets[opponentOf(player)].fleet.length === 0);
}

/** The rules by which a player fires now. Under `salvoByShips`, the salvo shrinks as their ships sink. */
export function rulesFor({ config, ships, targets }: VersusState, player: Player): VersusRules {
  if (!config.salvoByShips) return config;
  return { ...config, salvo: ships.length - targets[opponentOf(player)].tally.sunk.length };
}

function scoreOf({ config, targets, outcome }: VersusState, viewer: Viewer): number | null {
  if (viewer === 'spectator') return null;
  if (config.scoreBy === 'points') return targets[viewer].points;
  return outcome?.winner === viewer && outcome.reason === 'fleet-sunk'
    ? targets[viewer].tally.shots
    : null;
}

export function view(state: VersusState, asked?: Viewer): VersusView {
  const { config, outcome } = state;
  const viewer = asViewer(asked);
  const placing = stillPlacing(state);
  const phase = placing.length > 0 ? 'placing' : 'playing';
  const turn = outcome || phase === 'placing' ? null : state.turn;

  const targetOf = (player: Player): TargetView =>
    viewTarget(rulesFor(state, player), state.targets[player], {
      aimed: viewer === player,
      counts: phase === 'playing',
      fleet: viewer === opponentOf(player) || outcome !== null,
    });

  return {
    game: 'versus',
    config,
    viewer,
    status: outcome ? verdictFor(viewer, outcome) : phase,
    over: outcome !== null,
    ships: state.ships,
    first: state.first,
    turn,
    waitingFor: outcome ? [] : turn === null ? placing : [turn],
    targets: [targetOf(0), targetOf(1)],
    outcome,
    seed: outcome ? state.seed : null,
    score: scoreOf(state, viewer),
  };
}

import { checkAction, readPlayer } from '../core/actions';
import { firstPlayer, leader } from '../core/contest';
import { opponentOf, withPlayer, type Game, type Player, type Transition } from '../core/game';
import { guard } from '../core/guard';
import { randomStream, readSeed } from '../core/random';
import { fail, failed, succeed, type Result } from '../core/result';
import { toText } from './board-text';
import { checkVersusConfig, type VersusConfig } from './config';
import { checkFleet, type Fleet } from './fleet/fleet';
import { chooseShips, dealFleet } from './fleet/dealing';
import { legalMoves } from './legal-moves';
import {
  earnsAnother,
  fireAt,
  isDestroyed,
  newTarget,
  readFiringAction,
  type FiringAction,
} from './target';
import type { VersusAction, VersusEvent, VersusOutcome, VersusState } from './versus/state';
import { rulesFor, stillPlacing, view, type VersusView } from './versus/view';

type VersusTransition = Transition<VersusState, VersusEvent>;

/** Player 1 gets the fleet that `placeFleet` deals for the seed, which is the one that player 0 hunts. */
function randomFleet({ config, ships, seed }: VersusState, player: Player): Result<Fleet> {
  // If a damaged state had an impossible size, dealing might never finish.
  const rules = checkVersusConfig(config);
  if (failed(rules)) return rules;
  return dealFleet(config, ships, randomStream(seed, player === 1 ? 'fleet' : 'fleet/0'));
}

function create(config: VersusConfig, seed: string): Result<VersusState> {
  const rules = checkVersusConfig(config);
  if (failed(rules)) return rules;
  const normalSeed = readSeed(seed);
  if (failed(normalSeed)) return normalSeed;

  const first = firstPlayer(rules.right, normalSeed.right);
  const target = newTarget(rules.right, []);
  const state: VersusState = {
    config: rules.right,
    seed: normalSeed.right,
    ships: chooseShips(rules.right, normalSeed.right),
    targets: [target, target],
    first,
    turn: first,
    outcome: null,
  };
  const fits = randomFleet(state, 1);
  return failed(fits) ? fits : succeed(state);
}

function place(
  state: VersusState,
  player: Player,
  byHand: Fleet | undefined,
): Result<VersusTransition> {
  if (!stillPlacing(state).includes(player))
    return fail('not-now', 'Your fleet is already placed.');
  const fleet = byHand ? succeed(byHand) : randomFleet(state, player);
  if (failed(fleet)) return fleet;
  const targets = withPlayer(
    state.targets,
    opponentOf(player),
    newTarget(state.config, fleet.right),
  );
  return succeed({ state: { ...state, targets }, events: [{ type: 'placed', player }] });
}

function decide({ state, events }: VersusTransition, outcome: VersusOutcome): VersusTransition {
  return { state: { ...state, outcome }, events: [...events, { type: 'decided', outcome }] };
}

function outcomeAfterTurn(
  { config, targets, first }: VersusState,
  player: Player,
): VersusOutcome | null {
  const victors = ([0, 1] as const).filter((side) => isDestroyed(targets[side]));
  // Where each shot takes a ship afloat, a sunk fleet has nothing to answer with.
  const mayAnswer = config.equalTurns && player === first && !config.salvoByShips;
  if (victors.length === 0 || mayAnswer) return null;
  return victors.length === 1
    ? { winner: victors[0], reason: 'fleet-sunk' }
    : { winner: leader(targets[0].points, targets[1].points), reason: 'points' };
}

function fire(before: VersusState, player: Player, action: FiringAction): Result<VersusTransition> {
  if (stillPlacing(before).length > 0) return fail('not-now', 'Both fleets must be placed first.');
  if (before.turn !== player) return fail('not-your-turn', 'It is not your turn.');
  const fired = fireAt(rulesFor(before, player), before.targets[player], action, player);
  if (failed(fired)) return fired;

  const { target, events } = fired.right;
  const targets = withPlayer(before.targets, player, target);
  const keepsTurn =
    events.length === 0 ||
    (earnsAnother(before.config, target.rounds[target.rounds.length - 1]) && !isDestroyed(target));
  if (keepsTurn) return succeed({ state: { ...before, targets }, events });
  const state = { ...before, targets, turn: opponentOf(player) };
  const outcome = outcomeAfterTurn(state, player);
  return succeed(outcome ? decide({ state, events }, outcome) : { state, events });
}

function readAction(
  { config, ships, outcome }: VersusState,
  action: VersusAction,
): Result<VersusAction> {
  const known = checkAction(
    action,
    ['place', 'fire', 'back', 'resign', 'forfeit'],
    outcome !== null,
  );
  if (failed(known)) return known;
  const mover = readPlayer(action.player);
  if (failed(mover)) return mover;
  const player = mover.right;

  if (action.type === 'fire' || action.type === 'back') {
    const firing = readFiringAction(config, action);
    return failed(firing) ? firing : succeed({ ...firing.right, player });
  }
  if (action.type !== 'place' || action.fleet === undefined)
    return succeed({ type: action.type, player });
  const fleet = checkFleet({ ...config, ships }, action.fleet);
  return failed(fleet) ? fleet : succeed({ type: 'place', fleet: fleet.right, player });
}

function step(state: VersusState, unchecked: VersusAction): Result<VersusTransition> {
  const checked = readAction(state, unchecked);
  if (failed(checked)) return checked;
  const action = checked.right;

  switch (action.type) {
    case 'place':
      return place(state, action.player, action.fleet);
    case 'fire':
    case 'back':
      return fire(state, action.player, action);
    default: {
      const reason = action.type === 'resign' ? 'resigned' : 'forfeited';
      return succeed(decide({ state, events: [] }, { winner: opponentOf(action.player), reason }));
    }
  }
}

/** The types of Battleship for two, for a `Game` or a `Match`. */
export interface VersusTypes {
  readonly config: VersusConfig;
  readonly state: VersusState;
  readonly action: VersusAction;
  readonly event: VersusEvent;
  readonly view: VersusView;
}

/** Battleship for two, such as `classic` and `salvo-versus`, as a `Game`. */
export const versus: Game<VersusTypes> = {
  name: 'versus',
  players: 2,
  timed: false,
  create,
  readAction: (state, action) => guard('state', () => readAction(state, action)),
  step: (state, action) => guard('state', () => step(state, action)),
  view,
  legalMoves,
  toText,
};

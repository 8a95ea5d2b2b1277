import { checkAction } from '../core/actions';
import type { Game, Transition } from '../core/game';
import { guard } from '../core/guard';
import { readSeed } from '../core/random';
import { failed, succeed, type Result } from '../core/result';
import type { ShotEvent } from './tally';
import { toText } from './board-text';
import type { SoloConfig } from './config';
import { fleetForSeed } from './fleet/dealing';
import { legalMoves } from './legal-moves';
import { fireAt, isDestroyed, newTarget, readFiringAction } from './target';
import { checkSoloConfig } from './solo/config';
import type { SoloAction, SoloEnding, SoloEvent, SoloState } from './solo/state';
import { roundsLeft, view, type SoloView } from './solo/view';

type SoloTransition = Transition<SoloState, SoloEvent>;

function create(config: SoloConfig, seed: string): Result<SoloState> {
  const rules = checkSoloConfig(config);
  if (failed(rules)) return rules;
  const normalSeed = readSeed(seed);
  if (failed(normalSeed)) return normalSeed;
  const given = rules.right.fleet;
  const fleet = given ? succeed(given) : fleetForSeed(rules.right, normalSeed.right);
  if (failed(fleet)) return fleet;
  return succeed({
    config: rules.right,
    seed: normalSeed.right,
    target: newTarget(rules.right, fleet.right),
    guesses: typeof rules.right.guesses === 'number' ? rules.right.guesses : 0,
    missStreak: 0,
    ending: null,
  });
}

function countShot(state: SoloState, event: ShotEvent): SoloState {
  if (event.type !== 'shot') return state;
  if (event.hit) return { ...state, guesses: state.guesses + 1, missStreak: 0 };
  const absorbed = state.config.guesses === 'banked' && state.guesses > 0;
  return {
    ...state,
    guesses: Math.max(state.guesses - 1, 0),
    missStreak: state.missStreak + (absorbed ? 0 : 1),
  };
}

function endingOf({ config, target, guesses, missStreak }: SoloState): SoloEnding | null {
  if (isDestroyed(target)) return 'fleet-sunk';
  if (missStreak >= (config.missStreak ?? Infinity)) return 'miss-streak';
  if (typeof config.guesses === 'number' && guesses === 0) return 'out-of-guesses';
  return roundsLeft(config, target) === 0 ? 'out-of-rounds' : null;
}

function end({ state, events }: SoloTransition, ending: SoloEnding): SoloTransition {
  return { state: { ...state, ending }, events: [...events, { type: 'ended', ending }] };
}

function readAction({ config, ending }: SoloState, action: SoloAction): Result<SoloAction> {
  const known = checkAction(action, ['fire', 'back', 'resign'], ending !== null);
  if (failed(known)) return known;
  return action.type === 'resign' ? succeed({ type: 'resign' }) : readFiringAction(config, action);
}

function step(before: SoloState, unchecked: SoloAction): Result<SoloTransition> {
  const checked = readAction(before, unchecked);
  if (failed(checked)) return checked;
  const action = checked.right;
  if (action.type === 'resign') return succeed(end({ state: before, events: [] }, 'resigned'));

  const fired = fireAt(before.config, before.target, action, 0);
  if (failed(fired)) return fired;
  const { target, events } = fired.right;
  const state = events.reduce(countShot, { ...before, target });
  const ending = endingOf(state);
  return succeed(ending ? end({ state, events }, ending) : { state, events });
}

/** The types of Battleship for one, for a `Game` or a `Match`. */
export interface SoloTypes {
  readonly config: SoloConfig;
  readonly state: SoloState;
  readonly action: SoloAction;
  readonly event: SoloEvent;
  readonly view: SoloView;
}

/** Battleship for one, such as `sonar` and `salvo`, as a `Game`. */
export const solo: Game<SoloTypes> = {
  name: 'battleship',
  players: 1,
  timed: false,
  create,
  readAction: (state, action) => guard('state', () => readAction(state, action)),
  step: (state, action) => guard('state', () => step(state, action)),
  view,
  legalMoves,
  toText,
};

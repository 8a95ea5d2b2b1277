import type { Game, Transition, Viewer } from '../core/game';
import type { Result } from '../core/result';
import { checkVersusConfig, type SoloConfig, type VersusConfig, type VersusRules } from './config';
import { checkSoloConfig, type FullSoloConfig } from './solo/config';
import { solo, type SoloTypes } from './solo';
import type { SoloAction, SoloEvent, SoloState } from './solo/state';
import type { SoloView } from './solo/view';
import type { Action, Config, Event, State, View } from './types';
import { versus, type VersusTypes } from './versus';
import type { VersusAction, VersusEvent, VersusState } from './versus/state';
import type { VersusView } from './versus/view';

function isForTwo(config: Config | null | undefined): config is VersusConfig {
  return config?.players === 2;
}

function gameFor(config: Config | null | undefined): Game<SoloTypes | VersusTypes> {
  return isForTwo(config) ? versus : solo;
}

/** Checks the config of a game for one, and fills in its defaults. Only `create` finds whether the fleet fits. */
export function checkConfig(config: SoloConfig): Result<FullSoloConfig>;
/** Checks the config of a game for two, and fills in its defaults. */
export function checkConfig(config: VersusConfig): Result<VersusRules>;
/** Checks a config of either kind, and fills in its defaults. */
export function checkConfig(config: Config): Result<FullSoloConfig | VersusRules>;
export function checkConfig(config: Config): Result<FullSoloConfig | VersusRules> {
  return isForTwo(config) ? checkVersusConfig(config) : checkSoloConfig(config);
}

/**
 * Starts a game, for one player or for two as the config says.
 *
 * @example
 * ```ts
 * const state = orThrow(create(presets.sonar, 'any text is a seed'));
 * ```
 */
export function create(config: SoloConfig, seed: string): Result<SoloState>;
/** Starts a game for two. Each player then places a fleet. */
export function create(config: VersusConfig, seed: string): Result<VersusState>;
/** Starts a game of either kind. */
export function create(config: Config, seed: string): Result<State>;
export function create(config: Config, seed: string): Result<State> {
  return gameFor(config).create(config, seed);
}

/**
 * Applies an action.
 *
 * @example
 * ```ts
 * const next = step(state, { type: 'fire', cell: { row: 2, column: 3 } });
 * ```
 */
export function step(
  state: SoloState,
  action: SoloAction,
): Result<Transition<SoloState, SoloEvent>>;
/** Applies one player's action in a game for two. */
export function step(
  state: VersusState,
  action: VersusAction,
): Result<Transition<VersusState, VersusEvent>>;
/** Applies an action in a game of either kind. */
export function step(state: State, action: Action): Result<Transition<State, Event>>;
export function step(state: State, action: Action): Result<Transition<State, Event>> {
  return gameFor((state as State | null)?.config).step(state, action);
}

/**
 * What one viewer may see: a `SoloView` of a game for one, and a `VersusView` of a game for two.
 * Without a viewer, it is what a spectator may.
 *
 * @example
 * ```ts
 * const target = pipe(create(presets.sonar, 'a seed'), E.map(view), E.map(({ target }) => target));
 * ```
 */
// One generic signature, since overloads would lose the kind of game when passed to `map`.
export function view<Players extends 1 | 2 = 1>(
  state: State & { readonly config: { readonly players: Players } },
  viewer?: Viewer,
): { 1: SoloView; 2: VersusView }[Players];
export function view(state: State, viewer?: Viewer): View {
  return gameFor(state.config).view(state, viewer);
}

import type { Game, Transition, Viewer } from '../core/game';
import type { Result } from '../core/result';
import type { SoloConfig, VersusConfig } from './config';
import { solo, type SoloTypes } from './solo/game';
import type { SoloAction, SoloEvent, SoloState } from './solo/state';
import type { SoloView } from './solo/view';
import { versus, type VersusTypes } from './versus/game';
import type { VersusAction, VersusEvent, VersusState } from './versus/state';
import type { VersusView } from './versus/view';

/** A config for one player or for two. */
export type Config = SoloConfig | VersusConfig;
/** A state of a game for one or for two. */
export type State = SoloState | VersusState;
/** An action in a game for one or for two. */
export type Action = SoloAction | VersusAction;
/** An event in a game for one or for two. */
export type Event = SoloEvent | VersusEvent;
/** A view of a game for one or for two. */
export type View = SoloView | VersusView;

function gameFor(config: Config | null | undefined): Game<SoloTypes | VersusTypes> {
  return config?.players === 2 ? versus : solo;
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
  return gameFor(state.config).step(state, action);
}

/** What may be seen of a game for one. */
export function view(state: SoloState, viewer?: Viewer): SoloView;
/** What one player may see of a game for two. Without a viewer, it is what a spectator may. */
export function view(state: VersusState, viewer?: Viewer): VersusView;
/** What may be seen of a game of either kind. */
export function view(state: State, viewer?: Viewer): View;
export function view(state: State, viewer?: Viewer): View {
  return gameFor(state.config).view(state, viewer);
}

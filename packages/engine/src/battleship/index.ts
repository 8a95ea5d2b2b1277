export { failed, orThrow, type GameError, type Result } from '../core/result';
export type { Player, Viewer } from '../core/game';
export type { Cell } from '../core/grid';
export type { Odds, Strength, Suggestion } from '../core/odds';

export type {
  FiringConfig,
  FleetConfig,
  ScoredShip,
  SoloConfig,
  SoloRules,
  VersusConfig,
  VersusRules,
} from './config';
export {
  checkFleet,
  resolveShot,
  type Fleet,
  type PlacedShip,
  type ShotResult,
} from './fleet/fleet';
export { placeFleet } from './fleet/placement';
export {
  create,
  step,
  view,
  type Action,
  type Config,
  type Event,
  type State,
  type View,
} from './game';
export { presets, type Presets } from './presets';
export { orientations, shapeAt, straight, type Shape, type Ship } from './shapes';
export type { Gunnery, Mark, Round, Shot, Target } from './target';
export type { LineCount, TargetView } from './target-view';

export { solo, type SoloTypes } from './solo/game';
export type { SoloAction, SoloEnding, SoloEvent, SoloState } from './solo/state';
export type { SoloView } from './solo/view';

export { versus, type VersusTypes } from './versus/game';
export type { VersusAction, VersusEvent, VersusOutcome, VersusState } from './versus/state';
export type { VersusView } from './versus/view';

export * from './solver';
export { targetOf, toPosition } from './to-position';

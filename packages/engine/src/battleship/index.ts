import type { Presets } from './presets';

export * from '../common';
export type { Scoring, ShotEvent, Tally } from './tally';

export { fleetToText, toText } from './board-text';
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
export { boundsOf, canPlace, moveShip, replaceShip, shapeOf, turnShip } from './fleet/move-ship';
export { placeFleet } from './fleet/dealing';
export { diagramOf, fleetDiagram } from './diagram';
export type { Waters } from './islands';
export type { HouseRules } from './house-rules';
export { checkConfig, create, step, view } from './game';
export type { Action, Config, Event, State, View } from './types';
export { legalMoves } from './legal-moves';
export { presets, type Presets } from './presets';
/** The names of the Battleship presets. */
export type PresetName = keyof Presets;
export { orientations, shapeAt, straight, type Shape, type Ship } from './shapes';
export type { FiringAction, Gunnery, Mark, Round, Shot, Target } from './target';
export type { LineCount, TargetView } from './target-view';

export type { FullSoloConfig } from './solo/config';
export { solo, type SoloTypes } from './solo';
export type { SoloAction, SoloEnding, SoloEvent, SoloState } from './solo/state';
export type { SoloView } from './solo/view';

export { versus, type VersusTypes } from './versus';
export type { VersusAction, VersusEvent, VersusOutcome, VersusState } from './versus/state';
export type { VersusView } from './versus/view';

export * from './solver';
export { explain, findConflict, type Conflict, type Explanation } from './proof/explain';
export type { Grounds } from './proof/facts';
export { solutionToText } from './typed/format';
export { isTypedPuzzle, parsePuzzle } from './typed/parse';
export { aimOf, targetOf, toPosition } from './either-view';

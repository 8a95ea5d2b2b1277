export * from '../common';
export type { Fleet, PlacedShip } from '../battleship/fleet/fleet';
export { lengthsFor } from '../battleship/fleet/customary';
export type { Waters } from '../battleship/islands';
export type { Ship, Shape } from '../battleship/shapes';
export type { Position, PositionTurn } from '../battleship/solver/position';
export { elapsed, type Stopwatch } from '../core/stopwatch';

export { hint } from './advice/adviser';
export { deductions } from './advice/deductions';
export { diagramOf, symbols, toText } from './board-text';
export {
  checkConfig,
  grades,
  presets,
  sides,
  type Config,
  type Grade,
  type PresetName,
  type Rules,
} from './config';
export type { Deduction } from './deduction/deduce';
export type { DeductionKind } from './deduction/rules';
export { create, legalMoves, solo, step, type SoloTypes } from './game';
export { generate, type Deal } from './generate';
export { toPosition } from './position';
export { piecesOf, type Clue, type Mark, type Piece, type Puzzle } from './puzzle';
export { toSvg } from './svg';
export type { Action, Ending, Event, State } from './state';
export { view, type LineTally, type Square, type View } from './view';

// What every game's entry exports, so that a program which imports one needs no other import.

export { neighbours } from './core/adjacency';
export type { BotOptions, Hint, Line } from './core/advice';
export type { BoardShape, NeighbourStep, ShapeSettings } from './core/board-shape';
export { cellName, parseCell, parseCells } from './core/cell-names';
export type { ContestRules, Outcome, Verdict } from './core/contest';
export type { Diagram, DrawnShape, Face, LineFace } from './core/diagram';
export type {
  Game,
  GameTypes,
  GameView,
  Pair,
  Player,
  Transition,
  Unstamped,
  Viewer,
  TextOptions,
  TextStyle,
} from './core/game';
export type { Cell, Grid, Size } from './core/grid';
export {
  oddsToJson,
  type JsonOdds,
  type Odds,
  type SolverOptions,
  type Strength,
  type Suggestion,
} from './core/odds';
export { failed, orThrow, type ErrorCode, type GameError, type Result } from './core/result';

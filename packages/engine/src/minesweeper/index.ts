export * from '../common';
export { timeLeft, type ChessClock } from '../core/chess-clock';
export { elapsed, type Stopwatch } from '../core/stopwatch';

export { layoutToText } from './board-text';
export { checkConfig, type Config, type FullConfig, type Layout, type Rules } from './config';
export { placeMines, protectedCells } from './dealing';
export { defusalPenalty, traceWire, type WirePuzzle } from './defusal';
export { diagramOf } from './diagram';
export type { Ending, Event } from './events';
export type { Field } from './field';
export type { Figures } from './figures';
export { floodReveal, type Flood } from './flood';
export { create, solo, step, type SoloTypes } from './game';
export { clueGrid, threeBV } from './layout';
export { formatMbf, parseMbf } from './mbf';
export { placeMinesNoGuess, type NoGuessBoard } from './no-guess/dealing';
export { presets, type PresetName } from './presets';
export type { Square } from './square';
export type { Action, Defusal, State, Status } from './state';
export { view, type View } from './view';

export { timeControls, type DuelConfig, type DuelRules, type TimeControl } from './duel/config';
export { duel, type DuelTypes } from './duel';
export type { DuelAction, DuelEvent, DuelOutcome, DuelState } from './duel/state';
export type { DuelSide, DuelView } from './duel/view';

export * from './solver';
export { legalMoves, ownBoard, toPosition, toText } from './either-view';
export { explain, type Explanation } from './proof/explain';
export { findConflict, type Conflict } from './proof/conflict';

export { answerDrill, explainDrill, type DrillAnswer } from './drills/answer';
export { drillGrades, type Drill, type DrillGrade } from './drills/drill';
export { makeDrill } from './drills/make';
export {
  drillMarks,
  drillReducer,
  emptyDrillProgress,
  nextDrillGrade,
  type DrillProgress,
  type DrillResult,
} from './drills/progress';
export type { DrillProof } from './drills/proof';
export type { PatternName } from './drills/short-proofs';

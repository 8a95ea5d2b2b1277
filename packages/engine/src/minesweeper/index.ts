export { failed, orThrow, type GameError, type Result } from '../core/result';
export type { Player, Viewer } from '../core/game';
export type { Cell } from '../core/grid';
export type { Odds, Strength, Suggestion } from '../core/odds';

export { checkConfig, type Config, type FullConfig, type Layout, type Rules } from './config';
export { placeMines } from './dealing';
export { traceWire, type WirePuzzle } from './defusal';
export type { Field } from './field';
export type { Figures } from './figures';
export { floodReveal, type Flood } from './flood';
export { create, solo, step, type SoloTypes } from './game';
export { formatMbf, parseMbf } from './mbf';
export { placeMinesNoGuess, type NoGuessBoard } from './no-guess/dealing';
export { presets, type PresetName } from './presets';
export type { Square } from './square';
export type { Action, Defusal, Ending, Event, State, Status } from './state';
export { view, type View } from './view';

export { timeControls, type DuelConfig, type DuelRules, type TimeControl } from './duel/config';
export { duel, type DuelTypes } from './duel/game';
export type { DuelAction, DuelEvent, DuelOutcome, DuelState } from './duel/state';
export type { DuelSide, DuelView } from './duel/view';

export * from './solver';
export { ownBoard, toPosition } from './to-position';
export { explain, type Explanation } from './proof/explain';

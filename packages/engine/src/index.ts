/** Minesweeper: the rules, the duel and the solver. Also `@gridops/engine/minesweeper`. */
export * as minesweeper from './minesweeper';
/** Battleship: the rules, for one player or two, and the solver. Also `@gridops/engine/battleship`. */
export * as battleship from './battleship';

export { cellName, columnName, parseCell, parseCells, readCell } from './core/cell-names';
export { timeLeft, type ChessClock } from './core/chess-clock';
export type { ContestRules, Outcome, Verdict } from './core/contest';
export {
  opponentOf,
  type Game,
  type GameTypes,
  type GameView,
  type Pair,
  type Player,
  type Transition,
  type Viewer,
} from './core/game';
export { neighbours, sameCell, type Cell, type Grid, type Size } from './core/grid';
export { limits } from './core/limits';
export {
  formatChance,
  strengths,
  type Odds,
  type SolverOptions,
  type Strength,
  type Suggestion,
} from './core/odds';
export {
  fail,
  failed,
  orThrow,
  succeed,
  type ErrorCode,
  type GameError,
  type Result,
} from './core/result';

export { resolveShot } from './battleship/fleet/fleet';
export { placeFleet } from './battleship/fleet/placement';
export { placeMines } from './minesweeper/dealing';
export { floodReveal } from './minesweeper/flood';

export {
  parsePreset,
  presetNames,
  presetOf,
  rematchOf,
  setups,
  type AnyEvent,
  type AnyView,
  type BuiltIn,
  type Preset,
  type Setup,
  type TypesOf,
} from './catalogue';
export {
  advance,
  replay,
  stamp,
  startMatch,
  undo,
  unrank,
  viewOf,
  type Match,
  type Move,
  type Progress,
} from './record/match';
export { parseRecord, type GameRecord, type UnrankedReason } from './record/record';
export { fromShareCode, toShareCode } from './record/share-code';

export { leaderboardOf, rankedScore, whyUnranked, type RankedScore } from './scoring/eligibility';
export { nameKey, parseName } from './scoring/names';
export { periodBounds, periods, type Period } from './scoring/periods';
export {
  rank,
  rankedPresets,
  rankingKey,
  scoreUnit,
  type RankedPreset,
  type RankingOptions,
  type ScoreEntry,
  type ScoreUnit,
} from './scoring/ranking';
export {
  emptyTally,
  pointsReducer,
  tallyReducer,
  type Scoring,
  type ShotEvent,
  type Tally,
} from './scoring/shots';
export { elapsed, emptyStopwatch, timeReducer, type Stopwatch } from './scoring/time';

export { botTurn, type BotOptions, type BotTurn } from './advice/bot';
export { hint, type Hint } from './advice/hint';
export { review, type ReviewedMove } from './advice/review';
export { oddsFor } from './advice/solve-view';

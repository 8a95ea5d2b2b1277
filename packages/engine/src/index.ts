/** Minesweeper: the rules, the duel and the solver. Also `@gridops/engine/minesweeper`. */
export * as minesweeper from './minesweeper';
/** Battleship: the rules, for one player or two, and the solver. Also `@gridops/engine/battleship`. */
export * as battleship from './battleship';
/** Solitaire, the newspaper puzzle: its rules, generator and deductions. Also `@gridops/engine/solitaire`. */
export * as solitaire from './solitaire';

export { neighbours } from './core/adjacency';
export type { BoardShape, NeighbourStep, ShapeSettings } from './core/board-shape';
export { cellName, columnName, parseCell, parseCells, readCell } from './core/cell-names';
export { timeLeft, type ChessClock } from './core/chess-clock';
export type { ContestRules, Outcome, Verdict } from './core/contest';
export { faceText, type Diagram, type DrawnShape, type Face, type LineFace } from './core/diagram';
export {
  opponentOf,
  type Game,
  type GameTypes,
  type GameView,
  type Pair,
  type Player,
  type Transition,
  type Unstamped,
  type Viewer,
  type TextOptions,
  type TextStyle,
} from './core/game';
export { cellsBetween, sameCell, type Cell, type Grid, type Size } from './core/grid';
export { limits } from './core/limits';
export {
  formatChance,
  oddsToJson,
  strengths,
  type JsonOdds,
  type Odds,
  type SolverOptions,
  type Strength,
  type Suggestion,
} from './core/odds';
export { randomStream, readSeed, shuffled, type Random } from './core/random';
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
export { placeFleet } from './battleship/fleet/dealing';
export { placeMines } from './minesweeper/dealing';
export { floodReveal } from './minesweeper/flood';

export {
  presetOf,
  rematchOf,
  traitsOf,
  type AnyEvent,
  type AnyView,
  type BuiltIn,
  type Setup,
  type Traits,
  type TypesOf,
} from './catalogue';
export { legalMoves, toText } from './any-view';
export { parseMoves } from './typed-moves';
export { daily, dailyGames, dateAt, type Daily, type DailyGame } from './daily';
export {
  parsePreset,
  presetNames,
  rankedPresets,
  scoreUnit,
  setups,
  type Preset,
  type RankedPreset,
  type ScoreUnit,
} from './presets';
export {
  advance,
  advanceAll,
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
export { startFreshMatch } from './record/fresh-match';
export { parseRecord, type GameRecord, type UnrankedReason } from './record/record';
export { fromShareCode, toShareCode } from './record/share-code';

export { leaderboardOf, rankedScore, whyUnranked, type RankedScore } from './scoring/eligibility';
export { nameKey, parseName } from './scoring/names';
export { inhumanPace, isTooFast } from './scoring/pace';
export { periodBounds, periods, type Period } from './scoring/periods';
export { rank, rankingKey, type RankingOptions, type ScoreEntry } from './scoring/ranking';
export {
  emptyTally,
  pointsReducer,
  tallyReducer,
  type Scoring,
  type ShotEvent,
  type Tally,
} from './battleship/tally';
export { elapsed, emptyStopwatch, timeReducer, type Stopwatch } from './core/stopwatch';

export type { BotOptions, Hint, Line, ReviewedMove } from './core/advice';
export { botTurn, hint, oddsFor, type BotTurn } from './advice/advice';
export { review } from './advice/review';
export { summariseReview, type ReviewSummary } from './advice/summary';
export { drillFromLoss } from './advice/drill-from-loss';

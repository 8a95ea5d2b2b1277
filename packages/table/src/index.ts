export { WorkerAdvisor, type Advisor, type Answer, type Question } from './advisor';
export { answer, inlineAdvisor } from './answer';
export { boundsOf, isFouled, movedTo, shapeOf, turned, withShip } from './berths';
export { Listeners } from './listeners';
export { LocalTable } from './local-table';
export { duelBoards, duelTerms, gamesForTwo, setupOf, sortListings } from './offers';
export * from './online';
export { isBegun, seatsIn, timeIn } from './records';
export { ReplayTable } from './replay-table';
export { freshSeed, newMatch } from './seeds';
export {
  largestScreenSide,
  type Seat,
  type Snapshot,
  type Table,
  type TableListener,
} from './table';
export { isMineView, latestRound, mayBeHelped, shipCellsIn, sidesOf, type MineView } from './views';
export { endWords, unrankedWords, type EndWords } from './words/endings';
export {
  formatClock,
  formatScore,
  formatTime,
  formatTimeControl,
  lowTime,
  periodWords,
  plural,
} from './words/formats';
export { howToPlay, reviewSentence, roundReport, verdictWords } from './words/play';
export { computerName, nextLevel, presetWords, titleOf } from './words/presets';

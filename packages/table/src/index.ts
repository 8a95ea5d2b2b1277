export type * from './advice/advisor';
export * from './calls';
export { inlineAdvisor, solvers } from './solvers';
export { askForHint, askForOdds } from './advice/asking';
export * from './advice/odds-pairing';

export * from './games';
export type { CellMove, Intent, MarkMove } from './cell-to-move/pick';
export type { CoachingOptions } from './wording/mines';
export * from './cell-to-move/digging';
export { hasSalvos, shotAt } from './cell-to-move/firing';
export { readFleetDrawing } from './games/fleet-drawing';
export * from './cell-to-move/marking';

export * from './analysis';
export * from './bots';
export * from './protocol';
export * from './settings';

export * from './screen/gauges';
export type * from './screen/screen';
export { Eraser, type Reversals } from './tables/eraser';
export { Listeners } from './listeners';
export { LocalTable } from './tables/local-table';
export { deal, dealMatch, freshSeed, newMatch, openAt, resumeMatch } from './tables/matches';
export { replayMatch } from './tables/replay-match';
export { isBegun, isTiming, seatsIn, timeIn } from './records';
export { ReplayTable } from './tables/replay-table';
export * from './table';

export { dailyTitles, dailyTitleOf, dayWords } from './wording/daily';
export { unrankedWords, type EndWords } from './wording/endings';
export * from './wording/formats';
export * from './wording/online';
export * from './wording/presets';
export * from './wording/review';
export { roundReport } from './wording/shots';
export { fleetWords, solutionWords } from './wording/solutions';

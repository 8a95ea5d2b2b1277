export type { Fault } from './bot';
export type { Channel } from './protocol';
export { faultSentence, logLine, reportRows, reportToJson } from './report';
export { Runner, type Entrant, type Measures, type Run, type Showing } from './run';
export { seedsFrom } from './seeds';
export { Standings, type Measure } from './standings';
export { examplesFrom } from './training';

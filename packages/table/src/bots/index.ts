export type { Fault } from './bot';
export type { Channel } from './protocol';
export { faultSentence, logLine, reportRows, reportToJson } from './report';
export { Runner, type Entrant, type Run, type Showing } from './run';
export { seedsFrom } from './seeds';
export { Standings } from './standings';
export { examplesFrom } from './training';
export { botTaskFor, evidenceIn, type Evidence, type Measure } from './games';
export { Environment } from './environment';

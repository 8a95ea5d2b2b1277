// For the web app, which also imports widgets.css. It is no part of the packed package.
export { createBomb } from './bomb';
export { createDefusal } from './defusal';
export {
  createGauge,
  createGauges,
  huntGauges,
  kitGauges,
  salvoGauges,
  type Gauge,
  type Readout,
} from './gauges';
export { createFleetList, type FleetListState } from './fleet-list';
export { gameIcons } from './icons';
export { createMineCounters } from './mine-counters';
export { createPuzzleCounters } from './puzzle-counters';
export type { Widget } from './widget';
export { createWires } from './wires';

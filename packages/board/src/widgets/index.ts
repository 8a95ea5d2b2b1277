// For the web app, which also imports screen/screen.css. It is no part of the packed package.
export { createFleetLists } from './fleet-list';
export { gameIcons } from './icons';
export { createReadout, type Readout } from './readout';
export type { OnSignal, Widget } from './widget';
export { createWires } from './wires';

export { editorOf, readStudy, studyOf, studyQuery } from './editors';
export { examine, examineCell } from './examine';
export { squaresOf } from './mine-editor';
export { countsText, targetIn, withCounts, withFleet } from './ship-editor';
export type { Finding, MineStudy, Report, ShipStudy, Study } from './study';

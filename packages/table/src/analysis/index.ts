export { editorOf, readStudy, shipStudy, studyGames, studyOf, studyQuery } from './editors';
export { examine, examineCell } from './examine';
export { bombCountIn, squaresOf } from './mine-editor';
export { pictureOf } from './picture';
export { studyValues, withSetting } from './settings';
export { targetIn, wrecksIn } from './ship-drawing';
export { sinkingBrush } from './ship-editor';
export type { Finding, MineStudy, Report, ShipStudy, Study } from './study';

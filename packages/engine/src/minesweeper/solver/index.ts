export type { KnownCell, Position } from './position';

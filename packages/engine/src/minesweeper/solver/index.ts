export type { KnownCell, Position } from './position';
export { formatPosition, parsePosition } from './position-text';
export { probabilities } from './probabilities';
export { suggest } from './suggest';

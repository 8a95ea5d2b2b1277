export type { Clue, Piece } from './clues';
export { formatPosition } from './format-position';
export { parsePosition, type Position, type PositionTurn } from './position';
export { probabilities } from './probabilities';
export { suggest, type SuggestOptions } from './suggest';

export { parsePosition, type Position, type PositionTurn } from './position';

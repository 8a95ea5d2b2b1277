export type { Board, BoardConfig, BoardMove, BoardView, Highlights, Theme, Tool } from './config';
export { createBoard } from './create-board';

export type { Board, BoardConfig, BoardMove, BoardView, Highlights, Theme } from './config';
export { createBoard } from './create-board';

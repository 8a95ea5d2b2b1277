import { createBoard } from '@gridops/board';
import type { ReactElement } from 'react';
import { DrawnBoard, type BoardProps } from './DrawnBoard';

export type { BoardProps };

/** A board for any game. Nothing in the first load imports it, since it brings every game's drawing. */
export const Board = (props: BoardProps): ReactElement => (
  <DrawnBoard create={createBoard} {...props} />
);

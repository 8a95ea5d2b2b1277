import type { DuelView } from '@gridops/engine/minesweeper';
import type { ReactElement } from 'react';
import { Board } from '../../board/Board';
import type { BoardsProps } from '../definition';

export const ReviewBoards = ({ view, annotations }: BoardsProps<DuelView>): ReactElement => (
  <Board label="Minefield" view={view} annotations={annotations} />
);

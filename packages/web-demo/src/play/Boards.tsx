import type { AnyView, Cell } from '@gridops/engine';
import type { Snapshot, Table } from '@gridops/table';
import { ownBoard } from '@gridops/engine/minesweeper';
import type { ReactElement, ReactNode } from 'react';
import { Battle } from '../battleship/Battle';
import { Hunt } from '../battleship/Hunt';
import type { Annotations } from '../chart/annotations';
import { MineBoard } from '../minesweeper/MineBoard';
import { Minefield } from '../minesweeper/Minefield';

/** What the board of every game is given. */
export interface BoardsProps<View extends AnyView = AnyView> {
  readonly table: Table;
  readonly snapshot: Snapshot;
  readonly view: View;
  /** Whether the viewer can move: not in a replay, nor as a spectator. */
  readonly live: boolean;
  readonly annotations: Annotations;
  readonly onAgain?: () => void;
  /** Where a shared Minesweeper game was begun. */
  readonly start?: Cell;
  readonly cover?: ReactNode;
}

/** The board or boards of any game, with their instruments. */
export function Boards(props: Omit<BoardsProps, 'view'>): ReactElement {
  const { snapshot, annotations, cover } = props;
  const { view } = snapshot;
  switch (view.game) {
    case 'minesweeper':
      return <Minefield {...props} view={view} />;
    case 'battleship':
      return <Hunt {...props} view={view} />;
    case 'versus':
      return <Battle {...props} view={view} />;
    case 'duel': {
      // A live duel has a screen of its own. This is one side of it, for a review.
      const { board } = ownBoard(view);
      return <MineBoard label="Minefield" board={board} cover={cover} {...annotations} />;
    }
  }
}

import type { BoardMove } from '@gridops/board';
import type { TargetView } from '@gridops/engine/battleship';
import type { Table } from '@gridops/table';
import type { ReactElement } from 'react';
import { Board, type BoardProps } from '../../board/Board';
import { announce } from '../../../kit/controls/notices';
import { useSketch } from '../../../saved/history/sketch';
import { sendMove } from '../../board/useTable';
import { playCue } from '../../../kit/sound/cues';
import './ship-board.css';

interface Props extends BoardProps {
  readonly table: Table;
  readonly target: TargetView;
  /** Whether it is the board that the player fires at. */
  readonly live: boolean;
}

/** A Battleship board, with the player's pencil marks and the sound of aiming. */
export function ShipBoard({ table, target, live, ...board }: Props): ReactElement {
  const [pencilled, setPencilled] = useSketch('pencilled', () => []);
  const play = (move: BoardMove): void => {
    const count = target.aimed.length + (move.type === 'back' ? -1 : 1);
    if (count < target.salvo) {
      playCue('aim');
      announce(`${count} of ${target.salvo} aimed.`);
    }
    sendMove(table, move);
  };
  return (
    <Board {...board} {...(live && { onMove: play, pencil: pencilled, onPencil: setPencilled })} />
  );
}

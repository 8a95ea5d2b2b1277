import { sameCell, type Cell } from '@gridops/engine';
import type { TargetView } from '@gridops/engine/battleship';
import type { Snapshot, Table } from '@gridops/table';
import { announce } from '../design/notices';
import { sendMove } from '../play/useTable';
import { playCue } from '../sound/cues';

export const pendingShots = ({ pending }: Snapshot): Cell[] =>
  pending.flatMap((move) => (move.type === 'fire' ? move.cell : []));

/** Aims at a cell, or takes back the shot already aimed there. */
export function pick(table: Table, { aimed, salvo }: TargetView, cell: Cell): void {
  const back = aimed.some((shot) => sameCell(shot, cell));
  const count = aimed.length + (back ? -1 : 1);
  if (count < salvo) {
    playCue('aim');
    announce(`${count} of ${salvo} aimed.`);
  }
  sendMove(table, { type: back ? 'back' : 'fire', cell });
}

import { huntGauges } from '@gridops/board/widgets';
import type { SoloView } from '@gridops/engine/battleship';
import { lastRoundReport } from '@gridops/table';
import type { ReactElement } from 'react';
import { Gauges } from '../../../kit/controls/Widget';
import type { BoardsProps } from '../definition';
import { ShipBoard } from './ShipBoard';

/** Battleship for one: sonar and salvo. */
export function BattleshipBoards({
  table,
  snapshot,
  view,
  live,
  annotations,
  cover,
}: BoardsProps<SoloView>): ReactElement {
  const { target } = view;
  return (
    <ShipBoard
      label="Enemy waters"
      table={table}
      view={view}
      target={target}
      live={live}
      pending={snapshot.pending}
      head={<Gauges of={huntGauges(view)} />}
      foot={<p className="last-round">{lastRoundReport(target)}</p>}
      cover={cover}
      annotations={annotations}
    />
  );
}

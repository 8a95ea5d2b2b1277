import { salvoGauges } from '@gridops/board/widgets';
import { opponentOf, type Player } from '@gridops/engine';
import type { VersusView } from '@gridops/engine/battleship';
import { fleetName, plural, readerOf, roundReport, nearAndFar } from '@gridops/table';
import type { ReactElement } from 'react';
import { Gauges } from '../../../kit/controls/Widget';
import { sendMove } from '../../board/useTable';
import type { BoardsProps } from '../definition';
import './versus.css';
import { ShipPlacement } from './ShipPlacement';
import { ShipBoard } from '../battleship/ShipBoard';

/** The board that one player fires at. */
function TargetBoard({
  table,
  snapshot,
  view,
  live,
  annotations,
  cover,
  shooter,
}: BoardsProps<VersusView> & { shooter: Player }): ReactElement {
  const { viewer, turn, config, status } = view;
  const nameOf = (player: Player): string => snapshot.seats.at(player)?.name ?? 'Opponent';
  const target = view.targets[shooter];
  const reader = readerOf(snapshot);
  const mine = shooter === reader;
  const title = fleetName(snapshot, opponentOf(shooter));
  const theirShot = reader === 'spectator' ? 'Under fire' : 'Incoming';
  const last = target.rounds.at(-1);
  const noShots = status === 'placing' ? 'Placing ships…' : 'No shots yet.';

  const head = (
    <div className="board-title" data-turn={turn === shooter || undefined}>
      <div>
        <h2>{title}</h2>
        <p className="muted">
          {plural(view.ships.length - target.tally.sunk.length, 'ship')} afloat
          {config.scoreBy === 'points' &&
            `, ${plural(target.points, 'point')} to ${mine ? 'you' : 'the attacker'}`}
        </p>
      </div>
      {turn === shooter && <p className="turn">{mine ? 'Your shot' : theirShot}</p>}
    </div>
  );
  const foot = (
    <>
      <p className="last-round">
        {last ? (mine ? '' : `${nameOf(shooter)} fired. `) + roundReport(last) : noShots}
      </p>
      {shooter === viewer && <Gauges of={salvoGauges(config, target)} />}
    </>
  );
  return (
    <ShipBoard
      label={title}
      table={table}
      view={view}
      side={opponentOf(shooter)}
      target={target}
      head={head}
      foot={foot}
      cover={cover}
      live={live && shooter === viewer}
      pending={shooter === viewer ? snapshot.pending : []}
      annotations={annotations}
    />
  );
}

/** Battleship for two, from either seat or from neither. */
export function VersusBoards(props: BoardsProps<VersusView>): ReactElement {
  const { table, view, live } = props;
  const [near, far] = nearAndFar(view.viewer);
  if (live && view.status === 'placing' && view.waitingFor.includes(near)) {
    return (
      <ShipPlacement view={view} onReady={(fleet) => sendMove(table, { type: 'place', fleet })} />
    );
  }
  return (
    <div className="versus-boards" data-watching={view.viewer === 'spectator' || undefined}>
      <TargetBoard {...props} shooter={near} />
      <TargetBoard {...props} shooter={far} annotations={{}} cover={null} />
    </div>
  );
}

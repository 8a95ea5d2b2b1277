import { opponentOf, type Player } from '@gridops/engine';
import type { VersusView } from '@gridops/engine/battleship';
import { plural, roundReport, sidesOf } from '@gridops/table';
import type { ReactElement } from 'react';
import { Pips } from '../design/gauges';
import type { BoardsProps } from '../play/Boards';
import { sendMove } from '../play/useTable';
import './battle.css';
import { Dockyard } from './Dockyard';
import { pendingShots, pick } from './firing';
import { ShipBoard } from './ShipBoard';

/** The board that one player fires at. */
function Front({
  table,
  snapshot,
  view,
  live,
  annotations,
  cover,
  gunner,
}: BoardsProps<VersusView> & { gunner: Player }): ReactElement {
  const { viewer, turn, config, status } = view;
  const nameOf = (player: Player): string => snapshot.seats.at(player)?.name ?? 'Opponent';
  const target = view.targets[gunner];
  const mine = gunner === viewer;
  const ownTitle = mine ? 'Enemy waters' : 'Your fleet';
  const title = viewer === 'spectator' ? `${nameOf(opponentOf(gunner))}’s fleet` : ownTitle;
  const last = target.rounds.at(-1);
  const lull = status === 'placing' ? 'Placing ships…' : 'No shots yet.';

  const head = (
    <div className="side" data-turn={turn === gunner || undefined}>
      <div>
        <h2>{title}</h2>
        <p className="muted">
          {plural(view.ships.length - target.tally.sunk.length, 'ship')} afloat
          {config.scoreBy === 'points' &&
            `, ${plural(target.points, 'point')} to ${mine ? 'you' : 'the attacker'}`}
        </p>
      </div>
      {turn === gunner && <p className="turn">{mine ? 'Your shot' : 'Incoming'}</p>}
    </div>
  );
  const foot = (
    <>
      <p className="log">
        {last ? (mine ? '' : `${nameOf(gunner)} fired. `) + roundReport(last) : lull}
      </p>
      {mine && config.salvo > 1 && (
        <Pips
          label="Shots to aim"
          icon="shell"
          count={target.salvo - target.aimed.length}
          of={target.salvo}
        />
      )}
    </>
  );
  return (
    <ShipBoard
      label={title}
      target={target}
      head={head}
      foot={foot}
      cover={cover}
      pending={mine ? pendingShots(snapshot) : []}
      onPick={live && mine && turn === gunner ? (cell) => pick(table, target, cell) : undefined}
      {...annotations}
    />
  );
}

/** Battleship for two, from either seat or from neither. */
export function Battle(props: BoardsProps<VersusView>): ReactElement {
  const { table, view, live } = props;
  const [near, far] = sidesOf(view.viewer);
  if (live && view.status === 'placing' && view.waitingFor.includes(near)) {
    return (
      <Dockyard
        view={view}
        target={view.targets[far]}
        onReady={(fleet) => sendMove(table, { type: 'place', fleet })}
      />
    );
  }
  return (
    <div className="battle" data-watching={view.viewer === 'spectator' || undefined}>
      <Front {...props} gunner={near} />
      <Front {...props} gunner={far} annotations={{}} cover={null} />
    </div>
  );
}

import { failed } from '@gridops/engine';
import { calledOffWords, type RemoteGame, type Room } from '@gridops/table';
import { useEffect, useState, type ReactElement } from 'react';
import { Icon } from '../../../kit/controls/Icon';
import { GameScreen } from '../../../game/play/GameScreen';
import { navigate } from '../../../kit/route';
import { gameAddress, lobbyAddress } from '../../../kit/addresses';
import { PageRow } from '../bar/PageRow';
import { warningOf } from '../bar/warning';
import { client } from '../server/session';
import { useRemoteGame, useRoom } from '../server/useRemoteGame';
import { Spinner } from '../../../kit/controls/Spinner';
import { PlayersPanel, Rematch } from './PlayersPanel';
import './room.css';
import { WaitingRoom } from './WaitingRoom';

function NoGame({
  title = 'No game here',
  message,
}: {
  title?: string;
  message: string;
}): ReactElement {
  return (
    <section className="card stack waiting-room">
      <h1>{title}</h1>
      <p role="alert">{message}</p>
      <a className="button primary" href={lobbyAddress}>
        <Icon name="duel" /> Find a game in the lobby
      </a>
    </section>
  );
}

function screenOf(game: RemoteGame, room: Room): ReactElement {
  if (room.calledOff) return <NoGame title="Called off" message={calledOffWords} />;
  if (room.phase === 'cancelled') return <NoGame message="This game was withdrawn." />;
  if (!room.view) return <WaitingRoom room={room} />;
  return (
    <GameScreen table={game} online rematch={<Rematch room={room} />}>
      <PlayersPanel room={room} />
    </GameScreen>
  );
}

function OpenGame({ game }: { game: RemoteGame }): ReactElement {
  const room = useRoom(game);
  const { seat, rematch } = room;
  const warning = warningOf(game, room);
  // Whoever comes back to an old game is not sent on to its rematch.
  const [earlierRematch] = useState(rematch.game);

  useEffect(() => {
    if (seat !== null && rematch.game !== null && rematch.game !== earlierRematch)
      navigate(gameAddress(rematch.game), { replace: true });
  }, [seat, rematch.game, earlierRematch]);

  return (
    <>
      {screenOf(game, room)}
      {warning && <PageRow icon="clock" title={warning} urgent />}
    </>
  );
}

/** A game on the server, from before it starts until after it ends, for a player or a spectator. */
export function GamePage({ id }: { id: string }): ReactElement {
  const { game } = useRemoteGame(() => client().open(id));
  if (!game) return <Spinner>Finding the game…</Spinner>;
  if (!failed(game)) return <OpenGame game={game.right} />;
  const damaged = (game.left.code as string) === 'bad-request';
  return <NoGame message={damaged ? 'This link is damaged.' : game.left.message} />;
}

import { failed } from '@gridops/engine';
import type { RemoteGame, Room } from '@gridops/table';
import { useEffect, useState, type ReactElement } from 'react';
import { Icon } from '../../design/Icon';
import { GameScreen } from '../../play/GameScreen';
import { navigate } from '../../shell/route';
import { gameAddress, lobbyAddress } from '../addresses';
import { DuelScreen } from '../duel/DuelScreen';
import { holdsSeat } from '../lobby/seating';
import { LinkSignal } from '../server/LinkSignal';
import { client } from '../server/session';
import { useRemoteGame, useRoom } from '../server/useRemoteGame';
import { Sounding } from '../Sounding';
import { Absence } from './Absence';
import { Company } from './Company';
import './room.css';
import { WaitingRoom } from './WaitingRoom';

function NoGame({ message }: { message: string }): ReactElement {
  return (
    <section className="card stack waiting-room">
      <h1>No game here</h1>
      <p role="alert">{message}</p>
      <a className="button primary" href={lobbyAddress}>
        <Icon name="duel" /> Find one in the lobby
      </a>
    </section>
  );
}

function screenOf(game: RemoteGame, room: Room): ReactElement {
  if (room.phase === 'cancelled') return <NoGame message="This game was withdrawn." />;
  if (!room.view) return <WaitingRoom room={room} />;
  const company = <Company game={game} room={room} />;
  return room.view.game === 'duel' ? (
    <DuelScreen table={game}>{company}</DuelScreen>
  ) : (
    <GameScreen table={game} online>
      {company}
    </GameScreen>
  );
}

function OpenGame({ game }: { game: RemoteGame }): ReactElement {
  const room = useRoom(game);
  const { seat, phase, rematch, forfeit } = room;
  // Whoever comes back to an old game is not sent on to its rematch.
  const [earlierRematch] = useState(rematch.game);

  useEffect(() => {
    if (seat !== null && rematch.game !== null && rematch.game !== earlierRematch)
      navigate(gameAddress(rematch.game), { replace: true });
  }, [seat, rematch.game, earlierRematch]);

  useEffect(() => {
    holdsSeat.set(seat !== null && (phase === 'waiting' || phase === 'playing'));
    return () => holdsSeat.set(false);
  }, [seat, phase]);

  return (
    <>
      {screenOf(game, room)}
      <LinkSignal>{forfeit && <Absence game={game} room={room} forfeit={forfeit} />}</LinkSignal>
    </>
  );
}

/** A game on the server, from before it starts until after it ends, for a player or a spectator. */
export function GamePage({ id }: { id: string }): ReactElement {
  const { game } = useRemoteGame(() => client().open(id));
  if (!game) return <Sounding>Finding the game…</Sounding>;
  if (!failed(game)) return <OpenGame game={game.right} />;
  const damaged = (game.left.code as string) === 'bad-request';
  return <NoGame message={damaged ? 'This link is damaged.' : game.left.message} />;
}

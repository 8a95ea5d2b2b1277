import { hostAwayWords, presetWords, type Room } from '@gridops/table';
import type { ReactElement } from 'react';
import { Button } from '../../../kit/controls/Button';
import { Icon } from '../../../kit/controls/Icon';
import { LinkField } from '../../../kit/controls/LinkField';
import { navigate } from '../../../kit/route';
import { LoginButton } from '../account/LoginDialog';
import { gameAddress, lobbyAddress } from '../../../kit/addresses';
import { termsOf } from '../offers/summary';
import { join, withdraw } from '../lobby/joining';
import { PlayerName } from '../lobby/PlayerName';
import { useClientState } from '../server/session';

function Hosting({ room: { id, offer } }: { room: Room }): ReactElement {
  const leave = async (): Promise<void> => {
    if (await withdraw(id)) navigate(lobbyAddress);
  };
  return (
    <>
      <p>
        {offer.unlisted
          ? 'Only someone with this link can join.'
          : 'Your game is in the lobby. You can also send this link.'}{' '}
        Play something else meanwhile, and you will be brought back when it starts.
      </p>
      <LinkField label="Invitation" address={gameAddress(id)} />
      <Button onClick={() => void leave()}>Withdraw</Button>
    </>
  );
}

function Invited({ room: { id, seats } }: { room: Room }): ReactElement {
  const isGuest = useClientState().name === null;
  const [host] = seats;
  return (
    <>
      <PlayerName seat={host} />
      <p>
        {host.away
          ? hostAwayWords(host.name)
          : 'The game starts as soon as you join. Stay here without joining to watch it.'}
      </p>
      <div className="cluster">
        <Button tone="primary" icon="duel" disabled={host.away} onClick={() => void join(id)}>
          {isGuest ? 'Join as a guest' : 'Join'}
        </Button>
        {isGuest && <LoginButton>Log in first</LoginButton>}
      </div>
    </>
  );
}

/** A game with a free seat, as its host or anyone else sees it. */
export function WaitingRoom({ room }: { room: Room }): ReactElement {
  const isHost = room.seat !== null;
  return (
    <section className="card stack waiting-room">
      <span className="spinner" aria-hidden="true">
        {!isHost && <Icon name="duel" />}
      </span>
      <div>
        <p className="caption">
          {presetWords[room.offer.preset].title}: {termsOf(room.offer)}
        </p>
        <h1>{isHost ? 'Waiting for an opponent' : 'You are challenged'}</h1>
      </div>
      {isHost ? <Hosting room={room} /> : <Invited room={room} />}
    </section>
  );
}

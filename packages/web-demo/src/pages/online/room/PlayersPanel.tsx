import { noRematchWords, type Room } from '@gridops/table';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../kit/controls/Button';
import { Icon } from '../../../kit/controls/Icon';
import { LinkField } from '../../../kit/controls/LinkField';
import { gameAddress, lobbyAddress } from '../../../kit/addresses';
import { cancelRematch, rematch } from '../lobby/joining';
import { PlayerName } from '../lobby/PlayerName';

interface Props {
  readonly room: Room;
}

/** The way from a finished game to its rematch. */
export function Rematch({ room }: Props): ReactNode {
  const { id, seat, seats } = room;
  const { askedBy, game: next } = room.rematch;
  if (next !== null) {
    return (
      <a className="button primary wide" href={gameAddress(next)}>
        <Icon name="forward" /> Go to the rematch
      </a>
    );
  }
  if (seat === null) return null;
  if (seats.some(({ departed }) => departed)) return <p className="muted wide">{noRematchWords}</p>;
  if (askedBy.includes(seat)) {
    return (
      <Button icon="close" className="wide" onClick={() => void cancelRematch(id)}>
        Withdraw the rematch
      </Button>
    );
  }
  return (
    <Button tone="primary" icon="again" className="wide" onClick={() => void rematch(id)}>
      {askedBy.length > 0 ? 'Accept the rematch' : 'Rematch'}
    </Button>
  );
}

/** Who is at the table, and a link for onlookers. */
export function PlayersPanel({ room }: Props): ReactElement {
  return (
    <section className="card stack" aria-label="Players">
      <div className="players">
        {room.seats.map((seat, player) => (
          <PlayerName key={player} seat={seat} />
        ))}
      </div>
      {room.phase === 'over' ? (
        <a className="button" href={lobbyAddress}>
          Back to the lobby
        </a>
      ) : (
        <LinkField label="Link to watch" address={gameAddress(room.id)} />
      )}
    </section>
  );
}

import type { Player } from '@gridops/engine';
import type { Room } from '@gridops/table';
import type { ReactElement } from 'react';
import { Button } from '../../../kit/controls/Button';
import { Icon } from '../../../kit/controls/Icon';
import { LinkField } from '../../../kit/controls/LinkField';
import { gameAddress, lobbyAddress } from '../../../kit/addresses';
import { cancelRematch, rematch } from '../lobby/joining';
import { PlayerName } from '../lobby/PlayerName';

interface Props {
  readonly room: Room;
}

function Rematch({ room, seat }: Props & { seat: Player }): ReactElement {
  const { askedBy } = room.rematch;
  if (askedBy.includes(seat)) {
    return (
      <Button icon="close" onClick={() => void cancelRematch(room.id)}>
        Withdraw the rematch
      </Button>
    );
  }
  return (
    <Button tone="primary" icon="again" onClick={() => void rematch(room.id)}>
      {askedBy.length > 0 ? 'Accept the rematch' : 'Rematch'}
    </Button>
  );
}

function AfterGame({ room }: Props): ReactElement {
  const { seat } = room;
  const next = room.rematch.game;
  return (
    <>
      {next !== null ? (
        <a className="button primary" href={gameAddress(next)}>
          <Icon name="forward" /> Go to the rematch
        </a>
      ) : (
        seat !== null && <Rematch room={room} seat={seat} />
      )}
      <a className="button" href={lobbyAddress}>
        Back to the lobby
      </a>
    </>
  );
}

/** Who is at the table, a link for onlookers, and at the end a rematch. */
export function PlayersPanel({ room }: Props): ReactElement {
  return (
    <section className="card stack" aria-label="Players">
      <div className="players">
        {room.seats.map((seat, player) => (
          <PlayerName key={player} seat={seat} />
        ))}
      </div>
      {room.phase === 'over' ? (
        <AfterGame room={room} />
      ) : (
        <LinkField label="Link to watch" address={gameAddress(room.id)} />
      )}
    </section>
  );
}

import { failed, opponentOf, type Player } from '@gridops/engine';
import type { RemoteGame, Room } from '@gridops/table';
import { useEffect, type ReactElement } from 'react';
import { Button } from '../../design/Button';
import { Icon } from '../../design/Icon';
import { LinkField } from '../../design/LinkField';
import { notify } from '../../design/notices';
import { gameAddress, lobbyAddress } from '../addresses';
import { Sitter } from '../lobby/Sitter';

interface Props {
  readonly game: RemoteGame;
  readonly room: Room;
}

function Rematch({ game, room, seat }: Props & { seat: Player }): ReactElement {
  const { askedBy } = room.rematch;
  const asked = askedBy.includes(seat);
  const challenged = askedBy.includes(opponentOf(seat));
  const name = room.seats.at(opponentOf(seat))?.name;
  useEffect(() => {
    if (name && challenged && !asked) notify(`${name} offers a rematch.`);
  }, [challenged, asked, name]);
  const ask = async (): Promise<void> => {
    const answer = await game.rematch();
    if (failed(answer)) notify(answer.left.message);
  };
  const offer = asked ? 'Rematch offered' : 'Rematch';
  return (
    <Button
      tone="primary"
      icon={asked ? 'check' : 'again'}
      aria-disabled={asked}
      onClick={() => void ask()}
    >
      {challenged ? 'Accept the rematch' : offer}
    </Button>
  );
}

function Afterwards({ game, room }: Props): ReactElement {
  const { seat, rematch } = room;
  return (
    <>
      {rematch.game !== null ? (
        <a className="button primary" href={gameAddress(rematch.game)}>
          <Icon name="forward" /> Go to the rematch
        </a>
      ) : (
        seat !== null && <Rematch game={game} room={room} seat={seat} />
      )}
      <a className="button" href={lobbyAddress}>
        Back to the lobby
      </a>
    </>
  );
}

/** Who is at the table, a link for onlookers, and at the end a rematch. */
export function Company({ game, room }: Props): ReactElement {
  return (
    <section className="card stack" aria-label="Players">
      <div className="company">
        {room.seats.map((seat, player) => (
          <Sitter key={player} seat={seat} />
        ))}
      </div>
      {room.phase === 'over' ? (
        <Afterwards game={game} room={room} />
      ) : (
        <LinkField label="Link to watch" address={gameAddress(room.id)} />
      )}
    </section>
  );
}

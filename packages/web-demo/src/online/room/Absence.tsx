import type { RemoteGame, Room } from '@gridops/table';
import type { ReactElement } from 'react';
import { useNow } from '../../play/useTable';

interface Props {
  readonly game: RemoteGame;
  readonly room: Room;
  readonly forfeit: NonNullable<Room['forfeit']>;
}

/** Who is away or idle, and how long they have before they forfeit. */
export function Absence({ game, room, forfeit: { player, at } }: Props): ReactElement {
  const seconds = Math.max(Math.ceil((at - useNow(game, true, 500)) / 1000), 0);
  const { name, away } = room.seats[player];
  return (
    <>
      {player === room.seat ? (
        'Move soon, or you forfeit'
      ) : (
        <>
          <bdi>{name}</bdi> is {away ? 'away' : 'idle'}, and forfeits
        </>
      )}{' '}
      {/* A timer is not read out again as it changes. */}
      <span role="timer" aria-live="off">
        in {seconds} s
      </span>
    </>
  );
}

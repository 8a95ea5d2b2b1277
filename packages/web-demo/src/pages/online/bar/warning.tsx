import type { RemoteGame, Room } from '@gridops/table';
import type { ReactElement } from 'react';
import { useNow } from '../../../game/board/useTable';

function TimeUntil({ game, at }: { game: RemoteGame; at: number }): ReactElement {
  const seconds = Math.max(Math.ceil((at - useNow(game, true, 500)) / 1000), 0);
  // A timer is not read out again as it changes.
  return (
    <span role="timer" aria-live="off">
      in {seconds} s
    </span>
  );
}

/** How soon a game will be forfeited or called off, or `null` if neither is near. */
export function warningOf(game: RemoteGame, room: Room): ReactElement | null {
  const { forfeit, callOffAt } = room;
  if (callOffAt !== null) {
    return (
      <>
        With no fleet placed, the game is called off <TimeUntil game={game} at={callOffAt} />
      </>
    );
  }
  if (!forfeit) return null;
  const { name, away } = room.seats[forfeit.player];
  return (
    <>
      {forfeit.player === room.seat ? (
        'Move soon, or you forfeit'
      ) : (
        <>
          <bdi>{name}</bdi> is {away ? 'away' : 'idle'}, and forfeits
        </>
      )}{' '}
      <TimeUntil game={game} at={forfeit.at} />
    </>
  );
}

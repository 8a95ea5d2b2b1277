import { failed, timeLeft, type Player } from '@gridops/engine';
import {
  calledOffWords,
  endWords,
  formatClock,
  presetWords,
  type RemoteGame,
  type Room,
} from '@gridops/table';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../../kit/controls/Button';
import { iconOf } from '../offers/summary';
import { useNow } from '../../../game/board/useTable';
import { gameAddress } from '../../../kit/addresses';
import { playCue } from '../../../kit/sound/cues';
import { useStore } from '../../../kit/store';
import { loginEnd } from '../server/me';
import { client } from '../server/session';
import { useRemoteGame, useRoom } from '../server/useRemoteGame';
import { BarRow } from './BarRow';
import { opponentIn } from '../server/following';
import { markSeen } from '../server/unseen';
import { warningOf } from './warning';

interface Props {
  readonly game: RemoteGame;
  readonly room: Room;
}

function OwnClock({ game, room: { view }, seat }: Props & { seat: Player }): ReactNode {
  const clock = view && 'clock' in view ? view.clock : null;
  const now = useNow(game, clock !== null, 200);
  return (
    clock && (
      <b className="bar-clock" role="timer" aria-live="off" aria-label="Your time">
        {formatClock(Math.floor(timeLeft(clock, seat, now)))}
      </b>
    )
  );
}

function Playing({ game, room, seat }: Props & { seat: Player }): ReactElement {
  const awaited = room.view?.waitingFor.includes(seat) ?? false;
  useEffect(() => {
    if (awaited) playCue('aim');
  }, [awaited]);
  return (
    <BarRow
      icon={iconOf(room.offer.preset)}
      title={awaited ? 'Your turn' : 'Game in progress'}
      detail={
        warningOf(game, room) ?? (
          <>
            {presetWords[room.offer.preset].title} against <bdi>{opponentIn(room)}</bdi>
          </>
        )
      }
      urgent={awaited}
    >
      <OwnClock game={game} room={room} seat={seat} />
      <a className="button primary" href={gameAddress(room.id)}>
        Resume
      </a>
    </BarRow>
  );
}

function Ended({ game, room }: Props): ReactElement {
  const words = endWords(game.snapshot());
  return (
    <BarRow
      icon={iconOf(room.offer.preset)}
      title={
        <>
          Your game against <bdi>{opponentIn(room)}</bdi>
        </>
      }
      detail={words ? `${words.headline}. ${words.detail}` : calledOffWords}
    >
      {words && (
        <a className="button" href={gameAddress(room.id)}>
          Result
        </a>
      )}
      <Button icon="close" tone="quiet" label="Dismiss" onClick={() => markSeen(room.id)} />
    </BarRow>
  );
}

/** Calls a player who is in another tab. React puts it in the document's head. */
function TabTitle({ room: { view, lastMove }, seat }: { room: Room; seat: Player }): ReactNode {
  if (view?.waitingFor.includes(seat)) return <title>● Your turn – Gridops</title>;
  return lastMove === 0 && <title>● Game started – Gridops</title>;
}

function OpenRow({ game, onScreen }: { game: RemoteGame; onScreen: boolean }): ReactNode {
  const room = useRoom(game);
  const { id, seat, phase } = room;
  // Another player's game is forgotten, unless it may be theirs again once they log in.
  const loggedOut = useStore(loginEnd) !== null;
  const seen = seat === null ? !loggedOut : onScreen && phase !== 'playing';
  useEffect(() => {
    if (seen) markSeen(id);
  }, [seen, id]);

  if (seat === null) return null;
  if (phase !== 'playing') return !onScreen && <Ended game={game} room={room} />;
  return (
    <>
      <TabTitle room={room} seat={seat} />
      {!onScreen && <Playing game={game} room={room} seat={seat} />}
    </>
  );
}

/** A live game, on any page but its own. While the row has it open, the player is not away from it. */
export function GameRow({ id, onScreen }: { id: string; onScreen: boolean }): ReactNode {
  const { game } = useRemoteGame(() => client().open(id));
  const refusal = game && failed(game) ? game.left.message : null;
  useEffect(() => {
    // An old game may be gone. One in progress keeps its row, since the server lists it.
    if (refusal !== null) markSeen(id);
  }, [refusal, id]);

  if (game && !failed(game)) return <OpenRow game={game.right} onScreen={onScreen} />;
  if (refusal === null || onScreen) return null;
  return (
    <BarRow icon="duel" title="Game in progress" detail={refusal} urgent>
      <a className="button primary" href={gameAddress(id)}>
        Resume
      </a>
    </BarRow>
  );
}

import { viewOf, type AnyEvent, type Player } from '@gridops/engine';
import {
  computerName,
  diff,
  type Listing,
  type Notice,
  type OnlineSeat,
  type Room,
} from '@gridops/table';
import type { GameOutline } from '../store/game-outline';
import type { JournalState } from './journal-state';
import { unrankedIn } from './unranked';

/** A connection, as a game or the lobby sees it. */
export interface Watcher {
  /** The id of an account or a guest. */
  readonly owner: string;
  tell(notice: Notice): void;
}

/** A game at one moment, secrets included, from which each viewer's room is made. */
export interface RoomSource {
  readonly game: GameOutline;
  readonly state: JournalState;
  readonly forfeit: Room['forfeit'];
  readonly callOffAt: number | null;
  /** The game time, which is below 0 during a countdown. */
  readonly now: number;
  /** The fastest pace that is ranked. */
  readonly pace: number;
}

export function seatOf({ seats }: GameOutline, owner: string): Player | null {
  return seats.find((seat) => seat.owner === owner)?.seat ?? null;
}

export function listingFor(game: GameOutline, owner: string): Listing {
  const { id, offer, phase } = game;
  const seats = game.seats.map(({ name, standing, awaySince, forfeited, departed }): OnlineSeat => {
    return {
      name,
      computer: false,
      away: awaySince !== null,
      standing,
      ...(forfeited && { forfeited }),
      ...(departed && { departed }),
    };
  });
  if (offer.computer) {
    seats.push({ name: computerName(offer.computer), computer: true, away: false, standing: null });
  }
  return { id, offer, phase, seats, seat: seatOf(game, owner) };
}

/** The only place where a match becomes a message. It sends the engine's view, and the record only at the end. */
function roomFor({ game, state, forfeit, callOffAt, now, pace }: RoomSource, owner: string): Room {
  const { id, offer, phase, seats, seat } = listingFor(game, owner);
  const viewer = seat ?? 'spectator';
  const view = game.startedAt === null ? null : viewOf(state.match, viewer);
  return {
    // Named one by one, since adding to a spread object is many times slower.
    id,
    offer,
    phase,
    seats,
    seat,
    viewer,
    view,
    unranked: unrankedIn(state.match.record, view, pace),
    lastMove: seat === null ? 0 : state.lastMoves[seat],
    countdown: now < 0,
    forfeit,
    callOffAt,
    calledOff: game.phase === 'cancelled' && view !== null,
    record: view?.over ? state.match.record : null,
    rematch: {
      askedBy: game.seats
        .filter(({ wantsRematch }) => wantsRematch || game.rematch !== null)
        .map((taken) => taken.seat),
      game: game.rematch,
    },
  };
}

function looksTheSame(a: RoomSource, b: RoomSource): boolean {
  return (
    a.game === b.game &&
    a.state === b.state &&
    a.now < 0 === b.now < 0 &&
    a.callOffAt === b.callOffAt &&
    !diff(a.forfeit, b.forfeit)
  );
}

/** Those who follow one game, and what each was last sent. */
export class Audience {
  readonly #rooms = new Map<Watcher, Room>();
  #shown: RoomSource | undefined;

  get isEmpty(): boolean {
    return this.#rooms.size === 0;
  }

  get seesCountdown(): boolean {
    return [...this.#rooms.values()].some(({ countdown }) => countdown);
  }

  includes(owner: string): boolean {
    return [...this.#rooms.keys()].some((watcher) => watcher.owner === owner);
  }

  add(watcher: Watcher, source: RoomSource): void {
    const room = roomFor(source, watcher.owner);
    this.#rooms.set(watcher, room);
    // This room may be newer than the others, so the next `show` must compare them all.
    this.#shown = undefined;
    watcher.tell({ type: 'game', room, now: source.now });
  }

  remove(watcher: Watcher): void {
    this.#rooms.delete(watcher);
  }

  /** Sends each their changes. Someone for whom nothing changed hears nothing, unless the time must be told. */
  show(source: RoomSource, events: readonly AnyEvent[], tellTime: boolean): void {
    if (!tellTime && this.#shown && looksTheSame(this.#shown, source)) return;
    this.#shown = source;
    for (const [watcher, before] of this.#rooms) {
      const room = roomFor(source, watcher.owner);
      const patch = diff(before, room);
      this.#rooms.set(watcher, room);
      if (patch || events.length > 0 || tellTime) {
        watcher.tell({
          type: 'change',
          game: room.id,
          ...(patch && { patch }),
          events,
          now: source.now,
        });
      }
    }
  }
}

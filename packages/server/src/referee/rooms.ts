import { viewOf, whyUnranked, type AnyEvent, type Player } from '@gridops/engine';
import {
  computerName,
  diff,
  type Listing,
  type Notice,
  type OnlineSeat,
  type Room,
} from '@gridops/table';
import type { GameOutline } from '../store/stored-game';
import type { Play } from './play';

/** A connection, as a game or the lobby sees it. */
export interface Watcher {
  /** The id of an account or a guest. */
  readonly owner: string;
  tell(notice: Notice): void;
}

/** All that rooms are made from. */
export interface Scene {
  readonly game: GameOutline;
  readonly play: Play;
  readonly forfeit: Room['forfeit'];
  readonly now: number;
}

export function seatOf({ seats }: GameOutline, owner: string): Player | null {
  return seats.find((seat) => seat.owner === owner)?.seat ?? null;
}

export function listingFor(game: GameOutline, owner: string): Listing {
  const { id, offer, phase } = game;
  const seats = game.seats.map(({ name, standing, awaySince }): OnlineSeat => {
    return { name, computer: false, away: awaySince !== null, standing };
  });
  if (offer.computer) {
    seats.push({ name: computerName(offer.computer), computer: true, away: false, standing: null });
  }
  return { id, offer, phase, seats, seat: seatOf(game, owner) };
}

/** The one place where a match is turned into what is sent: by the engine's view, and its record only at the end. */
function roomFor({ game, play, forfeit }: Scene, owner: string): Room {
  const listing = listingFor(game, owner);
  const viewer = listing.seat ?? 'spectator';
  const view = game.startedAt === null ? null : viewOf(play.match, viewer);
  return {
    ...listing,
    viewer,
    view,
    unranked: whyUnranked(play.match.record),
    lastMove: listing.seat === null ? 0 : play.lastMoves[listing.seat],
    forfeit,
    record: view?.over ? play.match.record : null,
    rematch: {
      askedBy: game.seats.filter((seat) => seat.wantsRematch).map(({ seat }) => seat),
      game: game.rematch,
    },
  };
}

function looksTheSame(a: Scene, b: Scene): boolean {
  return a.game === b.game && a.play === b.play && !diff(a.forfeit, b.forfeit);
}

/** Those who follow one game, and what each was last sent. */
export class Audience {
  readonly #rooms = new Map<Watcher, Room>();
  #shown: Scene | undefined;

  get isEmpty(): boolean {
    return this.#rooms.size === 0;
  }

  includes(owner: string): boolean {
    return [...this.#rooms.keys()].some((watcher) => watcher.owner === owner);
  }

  add(watcher: Watcher, scene: Scene): void {
    const room = roomFor(scene, watcher.owner);
    this.#rooms.set(watcher, room);
    watcher.tell({ type: 'game', room, now: scene.now });
  }

  remove(watcher: Watcher): void {
    this.#rooms.delete(watcher);
  }

  /** Sends each their changes. Someone for whom nothing changed hears nothing, unless the time must be told. */
  show(scene: Scene, events: readonly AnyEvent[], tellTime: boolean): void {
    if (!tellTime && this.#shown && looksTheSame(this.#shown, scene)) return;
    this.#shown = scene;
    for (const [watcher, before] of this.#rooms) {
      const room = roomFor(scene, watcher.owner);
      const patch = diff(before, room);
      this.#rooms.set(watcher, room);
      if (patch || events.length > 0 || tellTime) {
        watcher.tell({
          type: 'change',
          game: room.id,
          ...(patch && { patch }),
          events,
          now: scene.now,
        });
      }
    }
  }
}

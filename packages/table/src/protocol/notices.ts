import type { AnyEvent, AnyView, GameRecord, Player, Viewer } from '@gridops/engine';
import type { Seat, Unranked } from '../table';
import type { Patch } from './patch';
import type { Offer } from './requests';

/** A player's results against other people. */
export interface Standing {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface OnlineSeat extends Seat {
  /** `null` for a guest or the computer. */
  readonly standing: Standing | null;
  /** Whether their account has been deleted or banned, so that there can be no rematch. */
  readonly departed?: true;
}

/** A game as the lobby lists it. */
export interface Listing {
  readonly id: string;
  readonly offer: Offer;
  readonly phase: 'waiting' | 'playing' | 'over' | 'cancelled';
  /** The seats that are taken. */
  readonly seats: readonly OnlineSeat[];
  /** The seat of the player who is told, if they have one. */
  readonly seat: Player | null;
}

/** A finished game whose rematch one side has offered, and the other not yet accepted. */
export interface RematchOffer extends Listing {
  readonly askedBy: Player;
}

/** All that one player has going on. */
export interface Activity {
  /** Their games in progress, newest first. */
  readonly games: readonly Listing[];
  /** Their games that nobody has joined. */
  readonly offers: readonly Listing[];
  /** The rematches that they offer, or are offered. */
  readonly rematches: readonly RematchOffer[];
}

/** Why a login ended. */
export type LoginEnd =
  'logged-out' | 'password-changed' | 'key-removed' | 'account-deleted' | 'banned';

/** A game as one viewer sees it. */
export interface Room extends Listing {
  readonly viewer: Viewer;
  /** `null` until every seat is taken. */
  readonly view: AnyView | null;
  readonly unranked: Unranked | null;
  /** The `number` of the viewer's last move, or 0. */
  readonly lastMove: number;
  /** Whether the game is about to start. Until it does, no clock runs and no move is taken. */
  readonly countdown: boolean;
  /** The game time at which the player who is away or idle will forfeit. */
  readonly forfeit: { readonly player: Player; readonly at: number } | null;
  /** The game time at which the game will be called off, when that is near and neither side has moved. */
  readonly callOffAt: number | null;
  /** Whether the game began and was then cancelled, with no winner. Its view is not over. */
  readonly calledOff: boolean;
  /** Given at the end. */
  readonly record: GameRecord | null;
  /** Who has asked for a rematch, and once all have, the id of that game. */
  readonly rematch: { readonly askedBy: readonly Player[]; readonly game: string | null };
}

/** An engine error's code and message, or one of the server's own. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
}

/** Every message from the server. `now` is the game's own time when it was sent, below 0 in a countdown. */
export type Notice =
  /** The first message on each connection. A guest's `name` is `null`. */
  | { readonly type: 'hello'; readonly name: string | null }
  /** Sent after the notices that the request brought about. */
  | { readonly type: 'ok'; readonly ref: number; readonly game?: string }
  /** `ref` is `null` if the request could not be read. */
  | ({ readonly type: 'error'; readonly ref: number | null } & Refusal)
  /** The listed games for two, waiting or in progress, and all the unfinished games of this player. */
  | { readonly type: 'lobby'; readonly games: readonly Listing[] }
  | ({ readonly type: 'activity' } & Activity)
  /** The last message on a connection whose login has ended. */
  | { readonly type: 'login-ended'; readonly reason: LoginEnd }
  /** The whole room, in answer to `open`. */
  | { readonly type: 'game'; readonly room: Room; readonly now: number }
  /** A change to the room last sent on this connection. */
  | {
      readonly type: 'change';
      readonly game: string;
      readonly patch?: Patch;
      readonly events: readonly AnyEvent[];
      readonly now: number;
    };

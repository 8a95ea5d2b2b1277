import {
  advance,
  rankedScore,
  stamp,
  unrank,
  viewOf,
  whyUnranked,
  type AnyEvent,
  type Match,
  type Move,
  type Pair,
  type Player,
} from '@gridops/engine';
import type { PlayedGame } from '@gridops/table';
import { accepted } from '../refused';
import type { Conclusion } from '../store/journal';
import type { Entry, GameOutline } from '../store/stored-game';

/** What a game's journal adds up to. Times are game time. */
export interface Play {
  readonly match: Match;
  /** How many entries are in it, and so the position of the next. */
  readonly length: number;
  /** The number of each seat's last move. */
  readonly lastMoves: Pair<number>;
  /** How many moves each seat has sent, which its numbers need not tell. */
  readonly movesSent: Pair<number>;
  readonly lastActionAt: number;
  /** When something last came of an action. Aiming and flagging do not count, so they cannot stall an opponent. */
  readonly lastEventAt: number;
}

/** Entries that are not yet stored, with what they would lead to. */
export interface Draft {
  readonly play: Play;
  readonly entries: readonly Entry[];
  readonly events: readonly AnyEvent[];
}

export function startPlay(match: Match): Play {
  return {
    match,
    length: 0,
    lastMoves: [0, 0],
    movesSent: [0, 0],
    lastActionAt: 0,
    lastEventAt: 0,
  };
}

export function draftOn(play: Play): Draft {
  return { play, entries: [], events: [] };
}

/** Adds an entry, or throws the engine's refusal. */
export function withEntry(draft: Draft, entry: Entry): Draft {
  const { play } = draft;
  const entries = [...draft.entries, entry];
  const length = play.length + 1;
  if ('unranked' in entry) {
    return {
      ...draft,
      entries,
      play: { ...play, length, match: unrank(play.match, entry.unranked) },
    };
  }
  const { action, at, by } = entry;
  const { match, events } = accepted(advance(play.match, action));
  const lastMove = (seat: Player): number => (by?.seat === seat ? by.number : play.lastMoves[seat]);
  const sent = (seat: Player): number => play.movesSent[seat] + Number(by?.seat === seat);
  return {
    entries,
    events: [...draft.events, ...events],
    play: {
      match,
      length,
      lastMoves: [lastMove(0), lastMove(1)],
      movesSent: [sent(0), sent(1)],
      lastActionAt: at,
      lastEventAt: events.length > 0 ? at : play.lastEventAt,
    },
  };
}

/** Adds a move, stamped with its player and time. `number` is given for a person's. */
export function withMove(
  draft: Draft,
  move: Move,
  seat: Player,
  now: number,
  number?: number,
): Draft {
  const at = Math.max(now, draft.play.lastActionAt);
  const action = stamp(draft.play.match, move, seat, at);
  return withEntry(draft, { action, at, ...(number !== undefined && { by: { seat, number } }) });
}

export function isOver({ match }: Play): boolean {
  return viewOf(match, 0).over;
}

/** What to store of a finished game. One that is no account's, or was given up untouched, is kept only for `life`. */
export function conclusionOf(
  play: Play,
  { seats }: GameOutline,
  now: number,
  life: number,
): Conclusion {
  const { match, lastMoves } = play;
  const ranked = rankedScore(match);
  const untouched = seats.length === 1 && match.record.actions.length === 1;
  const kept = ranked !== null || (!untouched && seats.some(({ standing }) => standing));
  return {
    record: match.record,
    unranked: whyUnranked(match.record),
    results: seats.map(({ seat }) => {
      const { status, score } = viewOf(match, seat);
      return { seat, status: status as PlayedGame['status'], score, lastMove: lastMoves[seat] };
    }),
    ranked,
    finishedAt: now,
    expiresAt: kept ? null : now + life,
  };
}

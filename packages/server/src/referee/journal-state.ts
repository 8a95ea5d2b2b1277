import {
  advance,
  rankedScore,
  stamp,
  unrank,
  viewOf,
  type AnyEvent,
  type Match,
  type Move,
  type Pair,
  type Player,
} from '@gridops/engine';
import type { PlayedGame } from '@gridops/table';
import type { Limits } from '../limits';
import { accepted } from '../refused';
import type { GameOutline } from '../store/game-outline';
import type { GameResult, SeatResult } from '../store/game-result';
import type { JournalEntry } from '../store/journal';
import { unrankedIn } from './unranked';

/** What a game's journal adds up to. Times are game time. */
export interface JournalState {
  readonly match: Match;
  /** How many entries are in it, and so the position of the next. */
  readonly length: number;
  /** The number of each seat's last move. */
  readonly lastMoves: Pair<number>;
  /** How many moves each seat has sent. A client may skip numbers, so `lastMoves` does not tell. */
  readonly movesSent: Pair<number>;
  readonly lastActionAt: number;
  /** When an action last caused an event. Aiming and flagging cause none, so they cannot stall an opponent. */
  readonly lastEventAt: number;
}

/** Entries that are not yet stored, with what they would lead to. */
export interface Draft {
  readonly state: JournalState;
  readonly entries: readonly JournalEntry[];
  readonly events: readonly AnyEvent[];
}

export function emptyJournal(match: Match): JournalState {
  return {
    match,
    length: 0,
    lastMoves: [0, 0],
    movesSent: [0, 0],
    lastActionAt: 0,
    lastEventAt: 0,
  };
}

export function draftOn(state: JournalState): Draft {
  return { state, entries: [], events: [] };
}

/** Adds an entry, or throws the engine's refusal. */
export function withEntry(draft: Draft, entry: JournalEntry): Draft {
  const { state } = draft;
  const entries = [...draft.entries, entry];
  const length = state.length + 1;
  if ('unranked' in entry) {
    return {
      ...draft,
      entries,
      state: { ...state, length, match: unrank(state.match, entry.unranked) },
    };
  }
  const { action, at, by } = entry;
  const { match, events } = accepted(advance(state.match, action));
  const lastMove = (seat: Player): number =>
    by?.seat === seat ? by.number : state.lastMoves[seat];
  const sent = (seat: Player): number => state.movesSent[seat] + Number(by?.seat === seat);
  return {
    entries,
    events: [...draft.events, ...events],
    state: {
      match,
      length,
      lastMoves: [lastMove(0), lastMove(1)],
      movesSent: [sent(0), sent(1)],
      lastActionAt: at,
      lastEventAt: events.length > 0 ? at : state.lastEventAt,
    },
  };
}

function withActions(state: JournalState, actions: Match['record']['actions']): JournalState {
  const { match } = state;
  return { ...state, match: { ...match, record: { ...match.record, actions } } };
}

/**
 * Adds a run of stored entries in linear time. Each needs its own events, for `lastEventAt`, so each
 * is played on an empty list of actions, and the lists are joined once.
 */
export function withStored(start: JournalState, entries: readonly JournalEntry[]): Draft {
  const actions = [...start.match.record.actions];
  const events: AnyEvent[] = [];
  let state = start;
  for (const entry of entries) {
    const next = withEntry(draftOn(withActions(state, [])), entry);
    state = next.state;
    actions.push(...state.match.record.actions);
    events.push(...next.events);
  }
  return { state: withActions(state, actions), entries: [], events };
}

/** Adds a move, stamped with its player and time. Only a person's move has a `number`. */
export function withMove(
  draft: Draft,
  move: Move,
  seat: Player,
  now: number,
  number?: number,
): Draft {
  const at = Math.max(now, draft.state.lastActionAt);
  const action = stamp(draft.state.match, move, seat, at);
  return withEntry(draft, { action, at, ...(number !== undefined && { by: { seat, number } }) });
}

export function isOver({ match }: JournalState): boolean {
  return viewOf(match, 0).over;
}

/** What to store of a finished game. A game of guests, or one resigned before any move, expires. */
export function resultOf(
  state: JournalState,
  { seats }: GameOutline,
  now: number,
  limits: Limits,
): GameResult {
  const { match, lastMoves } = state;
  const unranked = unrankedIn(match.record, viewOf(match, 0), limits.pace);
  const ranked = unranked ? null : rankedScore(match);
  const last = match.record.actions.at(-1);
  const untouched = seats.length === 1 && match.record.actions.length === 1;
  const kept = ranked !== null || (!untouched && seats.some(({ standing }) => standing));
  return {
    record: match.record,
    unranked,
    results: seats.map(({ seat, awaySince }): SeatResult => {
      const { status, score } = viewOf(match, seat);
      const absence = awaySince === null ? 'idle' : 'away';
      const forfeited = last?.type === 'forfeit' && last.player === seat ? absence : null;
      return {
        seat,
        status: status as PlayedGame['status'],
        score,
        lastMove: lastMoves[seat],
        forfeited,
      };
    }),
    ranked,
    finishedAt: now,
    expiresAt: kept ? null : now + limits.guestGameLife,
  };
}

import {
  fail,
  failed,
  replay,
  succeed,
  unrank,
  viewOf,
  type Match,
  type Result,
} from '@gridops/engine';
import { isBegun, isTiming, LocalTable, resumeMatch } from '@gridops/table';
import { advisor } from '../../kit/advisor';
import { navigate } from '../../kit/route';
import { visitNote } from '../../kit/visit';
import { Keeper, type Identity } from './keeper';
import { keptGame, ownGames, setAside, type KeptGame } from '../history/kept-games';

/** A game of this browser's, on its table. */
export interface LiveGame {
  readonly table: LocalTable;
  readonly keeper: Keeper;
}

/** Where games of one kind are played. */
export interface Place {
  readonly address: string;
  readonly level: string | null;
  /** What the history calls its games, if their rules do not say. */
  readonly title?: string;
}

interface Resumed {
  readonly match: Match;
  readonly idle: number;
}

/** The rules of a match that is already dealt, which save searching for its board again. */
type Dealt = Match['game'];

function resumed({ record, lastMoveAt }: KeptGame, dealt?: Dealt): Result<Resumed> {
  const match = record
    ? replay(record, dealt)
    : fail('invalid-record', 'This game is on a server.');
  if (failed(match)) return match;
  const view = viewOf(match.right, 0);
  const isUnderWay = !view.over && view.status !== 'ready' && match.right.record.actions.length > 0;
  const isRunning = isUnderWay || isTiming(view);
  return succeed(resumeMatch(match.right, isRunning ? Date.now() - lastMoveAt : 0));
}

function putOnTable(identity: Identity, { match, idle }: Resumed): LiveGame {
  const table = new LocalTable(match, { advisor, idle });
  const takeUp = (newer: KeptGame | undefined): void => {
    if (JSON.stringify(newer?.record) === JSON.stringify(table.match.record)) return;
    const next = newer && resumed(newer, table.match.game);
    if (next && !failed(next)) table.restore(next.right.match, next.right.idle);
    // With its item gone, nothing says that the game was not lost in another tab.
    else if (isBegun(table.match.record)) table.restore(unrank(table.match, 'resumed'));
  };
  return { table, keeper: new Keeper(identity, table, takeUp) };
}

/** Begins a match that has just been dealt, at a place. */
export function beginAt({ address, level, title }: Place, match: Result<Match>): Result<LiveGame> {
  if (failed(match)) return match;
  const id = Math.random().toString(36).slice(2);
  return succeed(putOnTable({ id, address, level, title }, { match: match.right, idle: 0 }));
}

export function resumeGame(game: KeptGame, dealt?: Dealt): Result<LiveGame> {
  const { id, address, level, title } = game;
  const match = resumed(game, dealt);
  return failed(match) ? match : succeed(putOnTable({ id, address, level, title }, match.right));
}

const openGamesAt = ({ address }: Pick<Place, 'address'>): KeptGame[] =>
  ownGames().filter((game) => game.stage === 'open' && game.address === address);

/**
 * The game that a place shows: after a reload or Back the one that it showed before, even if that is
 * over, and otherwise its latest open one.
 */
export function gameAt(place: Place): KeptGame | undefined {
  const shown = visitNote(place.address);
  return (shown === undefined ? undefined : keptGame(shown)) ?? openGamesAt(place).at(0);
}

/** Resumes a place's game. `null` if there is none. */
export function resumeAt(place: Place, dealt?: Dealt): LiveGame | null {
  const game = gameAt(place);
  const live = game && resumeGame(game, dealt);
  if (!live || failed(live)) return null;
  const { table } = live.right;
  // A puzzle that was only glanced at would come back with time on its clock.
  const isStale =
    game.id !== visitNote(place.address) &&
    !isBegun(table.match.record) &&
    isTiming(table.snapshot().view);
  return isStale ? null : live.right;
}

/** Goes to a new game at an address. One that was half played there waits in the history. */
export function playAfresh(address: string): void {
  for (const game of openGamesAt({ address })) setAside(game);
  navigate(address);
}

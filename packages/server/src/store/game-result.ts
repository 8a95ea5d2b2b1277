import type { GameRecord, Player, RankedScore } from '@gridops/engine';
import type { Forfeit, PlayedGame, Unranked } from '@gridops/table';
import { sql, type CompiledQuery } from 'kysely';
import { prepared, type Slot, type Slots } from './database/prepared';
import type { GameOutline } from './game-outline';
import { enteringScore, tallying } from './bests-and-standings';

export interface SeatResult {
  readonly seat: Player;
  readonly status: PlayedGame['status'];
  readonly score: number | null;
  readonly lastMove: number;
  readonly forfeited: Forfeit | null;
}

/** How a game came out, as the engine tells it. */
export interface GameResult {
  readonly record: GameRecord;
  readonly unranked: Unranked | null;
  readonly results: readonly SeatResult[];
  /** What player 0 puts on a leaderboard. */
  readonly ranked: RankedScore | null;
  readonly finishedAt: number;
  /** When to delete the game, if it is not to be kept and shown in profiles. */
  readonly expiresAt: number | null;
}

type Ending = Pick<GameResult, 'unranked' | 'finishedAt' | 'expiresAt'> &
  Record<'id' | 'record', string>;

const endGame = prepared(
  (queries, { id, record, unranked, finishedAt, expiresAt }: Slots<Ending>) =>
    queries
      .updateTable('games')
      .set({ phase: 'over', record, unranked, finished_at: finishedAt })
      // If the accounts that it was to be kept for have just been deleted, it goes with them.
      .set({
        expires_at: sql`coalesce(${expiresAt}, (select cast(${finishedAt} as bigint)
          where not exists (select 1 from seats where game_id = ${id} and player_id is not null)))`,
      })
      .where('id', '=', id),
);

const deleteLiveGame = prepared((queries, id: Slot<string>) =>
  queries.deleteFrom('live_games').where('id', '=', id),
);

type SeatEnding = SeatResult & { readonly id: string; readonly finishedAt: number | null };

function seatEnding(
  alsoSet: Partial<Record<'process_id' | 'away_since', null>>,
): (ending: SeatEnding) => CompiledQuery {
  return prepared(
    (queries, { id, seat, status, score, lastMove, forfeited, finishedAt }: Slots<SeatEnding>) =>
      queries
        .updateTable('seats')
        .set({ status, score, last_move: lastMove, forfeited, finished_at: finishedAt, ...alsoSet })
        .where('game_id', '=', id)
        .where('seat', '=', seat),
  );
}

const endLoneSeat = seatEnding({ process_id: null, away_since: null });
/** Two people still want to know whether the other is there for a rematch. */
const endPairedSeat = seatEnding({});

/** Marks a game as over, keeps its record, and ranks it. */
export function storingResult({ id, seats }: GameOutline, result: GameResult): CompiledQuery[] {
  const { record, unranked, results, ranked, finishedAt, expiresAt } = result;
  const betweenPeople = results.length === 2;
  const endSeat = betweenPeople ? endPairedSeat : endLoneSeat;
  const shownAt = expiresAt === null ? finishedAt : null;
  const accounts = results
    .filter(({ seat }) => seats[seat].standing)
    .map(({ seat, status }) => ({ player: seats[seat].owner, status }));
  return [
    endGame({ id, record: JSON.stringify(record), unranked, finishedAt, expiresAt }),
    deleteLiveGame(id),
    ...results.map((seat) => endSeat({ ...seat, id, finishedAt: shownAt })),
    ...accounts.flatMap(({ player, status }) => [
      ...(ranked ? [enteringScore({ player, game: id, finishedAt, ...ranked })] : []),
      ...(betweenPeople ? [tallying[status](player)] : []),
    ]),
  ];
}

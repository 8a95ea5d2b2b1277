import type { Player } from '@gridops/engine';
import type { Database } from './database/database';
import { prepared, type Slot } from './database/prepared';
import { gameChanged, type GameOutline } from './game-outline';

const markHere = prepared(
  (queries, game: Slot<string>, seat: Slot<Player>, process: Slot<string>) =>
    queries
      .updateTable('seats')
      .set({ process_id: process, away_since: null })
      .where('game_id', '=', game)
      .where('seat', '=', seat),
);

const markAway = prepared(
  (queries, game: Slot<string>, seat: Slot<Player>, process: Slot<string>, since: Slot<number>) =>
    queries
      .updateTable('seats')
      .set({ process_id: null, away_since: since })
      .where('game_id', '=', game)
      .where('seat', '=', seat)
      .where('process_id', '=', process),
);

/** Which process each player has their game open on. Times are served time. */
export class Presence {
  constructor(
    private readonly database: Database,
    private readonly process: string,
  ) {}

  /** Records that a player is here, or with a time that they have left this process. */
  mark(game: GameOutline, seat: Player, awaySince: number | null): Promise<void> {
    const statement =
      awaySince === null
        ? markHere(game.id, seat, this.process)
        : markAway(game.id, seat, this.process, awaySince);
    return this.database.batch({ statements: [statement], announcements: gameChanged(game) });
  }

  /** Marks as away everyone whose process is no longer serving. */
  markAwayOnDeadProcesses(served: number): Promise<void> {
    return this.database.write(async (transaction, announce) => {
      const stranded = await transaction
        .updateTable('seats')
        .set({ process_id: null, away_since: served })
        .where('process_id', 'is not', null)
        .where('process_id', 'not in', transaction.selectFrom('processes').select('id'))
        .returning('game_id')
        .execute();
      for (const { game_id } of stranded) announce({ type: 'game', game: game_id });
      if (stranded.length > 0) announce({ type: 'lobby', listed: true, owners: 'everyone' });
    });
  }

  /** The unfinished games that no player has open, and that perhaps no process is timing. */
  async unopenedGames(): Promise<string[]> {
    const { queries } = this.database;
    const attended = queries
      .selectFrom('seats')
      .select('game_id')
      .where('process_id', 'is not', null);
    const rows = await queries
      .selectFrom('live_games')
      .select('id')
      .where('id', 'not in', attended)
      .execute();
    return rows.map(({ id }) => id);
  }
}

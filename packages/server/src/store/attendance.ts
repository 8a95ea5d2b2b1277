import type { Player } from '@gridops/engine';
import type { Database } from './database/database';
import { lobbyNotice, type GameOutline } from './stored-game';

/** Which process each player has their game open on. Times are served time. */
export class Attendance {
  constructor(
    private readonly database: Database,
    private readonly process: string,
  ) {}

  /** Records that a player is here, or with a time that they have left this process. */
  mark(game: GameOutline, seat: Player, awaySince: number | null): Promise<void> {
    const leaving = awaySince !== null;
    return this.database.write(async (transaction, announce) => {
      await transaction
        .updateTable('seats')
        .set({ process_id: leaving ? null : this.process, away_since: awaySince })
        .where('game_id', '=', game.id)
        .where('seat', '=', seat)
        .$if(leaving, (query) => query.where('process_id', '=', this.process))
        .execute();
      announce({ type: 'game', game: game.id });
      announce(lobbyNotice(game));
    });
  }

  /** Marks as away everyone whose process is no longer serving. */
  releaseStranded(served: number): Promise<void> {
    return this.database.write(async (transaction, announce) => {
      const stranded = await transaction
        .updateTable('seats')
        .set({ process_id: null, away_since: served })
        .where('process_id', 'is not', null)
        .where('process_id', 'not in', transaction.selectFrom('processes').select('id'))
        .returning('game_id')
        .execute();
      for (const { game_id } of stranded) announce({ type: 'game', game: game_id });
      if (stranded.length > 0) announce({ type: 'lobby', listed: true, owners: [] });
    });
  }

  /** The unfinished games that no player has open, and that perhaps no process is timing. */
  async deserted(): Promise<string[]> {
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

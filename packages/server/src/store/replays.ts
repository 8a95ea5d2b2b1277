import { orThrow, parseRecord } from '@gridops/engine';
import type { Replay } from '@gridops/table';
import type { Queries } from './database/database';
import { computerIn } from './game-outline';

/** The records of finished games, which anyone may read. */
export class Replays {
  constructor(private readonly queries: Queries) {}

  /** `null` until the game is over, since the record holds the seed. */
  async find(id: string): Promise<Replay | null> {
    const seats = await this.queries
      .selectFrom('games')
      .innerJoin('seats', 'game_id', 'id')
      .select(['name', 'offer', 'record', 'games.finished_at as finishedAt'])
      .where('id', '=', id)
      .where('phase', '=', 'over')
      .orderBy('seat')
      .$narrowType<{ finishedAt: number }>()
      .execute();
    if (seats.length === 0) return null;
    const [{ offer, record, finishedAt }] = seats;
    const names = [...seats.map(({ name }) => name), computerIn(offer)].filter(
      (name) => name !== null,
    );
    return { id, names, finishedAt, record: orThrow(parseRecord(record)) };
  }
}

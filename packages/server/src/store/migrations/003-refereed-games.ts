import { sql, type CreateIndexBuilder, type SchemaModule } from 'kysely';
import type { DatabaseKind } from '../database-kind';
import { counter, partOf, primaryKey, required } from './columns';

export async function refereedGames(schema: SchemaModule, kind: DatabaseKind): Promise<void> {
  const indexWhereSet = (table: string, column: string): CreateIndexBuilder<string> =>
    schema
      .createIndex(`${table}_by_${column}`)
      .on(table)
      .column(column)
      .where(column, 'is not', null);

  const steps = [
    schema
      .createTable('games')
      .addColumn('id', 'text', primaryKey)
      .addColumn('preset', 'text', required)
      .addColumn('offer', 'text', required)
      .addColumn('phase', 'text', required)
      .addColumn('started_at', 'bigint')
      .addColumn('finished_at', 'bigint')
      .addColumn('unranked', 'text')
      .addColumn('rematch_id', 'text')
      .addColumn('expires_at', 'bigint')
      .addColumn('record', 'text', required),
    indexWhereSet('games', 'expires_at'),

    schema
      .createTable('live_games')
      .addColumn('id', 'text', (column) => partOf('games.id')(column).primaryKey())
      .addColumn('listed', 'integer', required)
      .addColumn('created_at', 'bigint', required),

    schema
      .createTable('moves')
      .addColumn('game_id', 'text', partOf('live_games.id'))
      .addColumn('position', 'integer', required)
      .addColumn('entry', 'text', required)
      .addPrimaryKeyConstraint('moves_in_order', ['game_id', 'position'])
      // Kept in the key's own tree, a move dirties one page rather than two.
      .modifyEnd(kind === 'sqlite' ? sql`without rowid` : sql``),

    schema
      .createTable('seats')
      .addColumn('game_id', 'text', partOf('games.id'))
      .addColumn('seat', 'integer', required)
      .addColumn('owner', 'text', required)
      .addColumn('player_id', 'text', (column) =>
        column.references('players.id').onDelete('set null'),
      )
      .addColumn('name', 'text', required)
      .addColumn('process_id', 'text')
      .addColumn('away_since', 'bigint')
      .addColumn('wants_rematch', 'integer', counter)
      .addColumn('last_move', 'bigint', counter)
      .addColumn('status', 'text')
      .addColumn('score', 'double precision')
      .addColumn('finished_at', 'bigint')
      .addPrimaryKeyConstraint('seats_taken_once', ['game_id', 'seat']),
    schema.createIndex('seats_by_player').on('seats').columns(['player_id', 'finished_at']),
    schema
      .createIndex('seats_in_play')
      .on('seats')
      .column('owner')
      .where(sql.ref('status'), 'is', null),
    indexWhereSet('seats', 'process_id'),

    schema
      .createTable('bests')
      .addColumn('board', 'text', required)
      .addColumn('player_id', 'text', partOf('players.id'))
      .addColumn('game_id', 'text', required)
      .addColumn('score', 'double precision', required)
      .addColumn('ranking_key', 'double precision', required)
      .addColumn('finished_at', 'bigint', required)
      .addPrimaryKeyConstraint('bests_once_each', ['player_id', 'board']),
    schema
      .createIndex('bests_in_order')
      .on('bests')
      .columns(['board', 'ranking_key', 'finished_at desc', 'player_id']),

    schema
      .createTable('uptime')
      .addColumn('id', 'integer', primaryKey)
      .addColumn('served', 'bigint', required)
      .addColumn('beat_at', 'bigint', required),
    schema
      .createTable('processes')
      .addColumn('id', 'text', primaryKey)
      .addColumn('seen_at', 'bigint', required),
  ];
  for (const step of steps) await step.execute();
}

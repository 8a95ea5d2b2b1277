import type { SchemaModule } from 'kysely';
import { partOf, primaryKey, required } from './columns';

/** Look-alike names, bans, keys that wait for their holders, games by address, and the admin's mailbox. */
export async function guards(schema: SchemaModule): Promise<void> {
  const steps = [
    // Not unique, since earlier accounts may look alike. `Names` fills it in for them.
    schema.alterTable('players').addColumn('name_skeleton', 'text'),
    schema.createIndex('players_by_skeleton').on('players').column('name_skeleton'),
    schema.alterTable('players').addColumn('banned_at', 'bigint'),

    schema
      .alterTable('ssh_keys')
      .addColumn('comment', 'text', (column) => column.notNull().defaultTo('')),
    schema
      .createTable('pending_keys')
      .addColumn('fingerprint', 'text', required)
      .addColumn('player_id', 'text', partOf('players.id'))
      .addColumn('type', 'text', required)
      .addColumn('added_at', 'bigint', required)
      .addColumn('comment', 'text', required)
      .addPrimaryKeyConstraint('pending_keys_once_each', ['fingerprint', 'player_id']),
    schema.createIndex('pending_keys_by_player').on('pending_keys').column('player_id'),

    schema.alterTable('live_games').addColumn('source', 'text'),
    schema.createIndex('live_games_by_source').on('live_games').column('source'),

    schema
      .createTable('mailbox')
      .addColumn('id', 'text', primaryKey)
      .addColumn('posted_at', 'bigint', required)
      .addColumn('announcements', 'text', required),
  ];
  for (const step of steps) await step.execute();
}

import type { SchemaModule } from 'kysely';
import { counter, partOf, primaryKey, required } from './columns';

export async function accounts(schema: SchemaModule): Promise<void> {
  const steps = [
    schema
      .createTable('players')
      .addColumn('id', 'text', primaryKey)
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', (column) => column.notNull().unique())
      .addColumn('password_hash', 'text')
      .addColumn('joined_at', 'bigint', required)
      .addColumn('wins', 'integer', counter)
      .addColumn('losses', 'integer', counter)
      .addColumn('draws', 'integer', counter),

    schema
      .createTable('sessions')
      .addColumn('token_digest', 'text', primaryKey)
      .addColumn('player_id', 'text', partOf('players.id'))
      .addColumn('expires_at', 'bigint', required),
    schema.createIndex('sessions_by_player').on('sessions').column('player_id'),
    schema.createIndex('sessions_by_expiry').on('sessions').column('expires_at'),

    schema
      .createTable('ssh_keys')
      .addColumn('fingerprint', 'text', primaryKey)
      .addColumn('player_id', 'text', partOf('players.id'))
      .addColumn('type', 'text', required)
      .addColumn('added_at', 'bigint', required),
    schema.createIndex('ssh_keys_by_player').on('ssh_keys').column('player_id'),
  ];
  for (const step of steps) await step.execute();
}

import type { SchemaModule } from 'kysely';
import type { DatabaseKind } from '../database-kind';
import { required } from './columns';

export async function localScores(schema: SchemaModule, kind: DatabaseKind): Promise<void> {
  await schema
    .createTable('settings')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();

  await schema
    .createTable('local_scores')
    .addColumn('id', kind === 'sqlite' ? 'integer' : 'serial', (column) => column.primaryKey())
    .addColumn('preset', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('score', 'double precision', required)
    .addColumn('ranking_key', 'double precision', required)
    .addColumn('won', 'integer', required)
    .addColumn('finished_at', 'bigint', required)
    .addColumn('record', 'text', required)
    .execute();
  await schema
    .createIndex('local_scores_in_order')
    .on('local_scores')
    .columns(['preset', 'ranking_key', 'finished_at desc', 'id desc'])
    .execute();
}

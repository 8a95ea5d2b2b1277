import type { SchemaModule } from 'kysely';

/** How each name looks in capitals. `fillSkeletons` works it out for earlier accounts. */
export async function capitalNames(schema: SchemaModule): Promise<void> {
  await schema.alterTable('players').addColumn('capital_skeleton', 'text').execute();
  await schema
    .createIndex('players_by_capitals')
    .on('players')
    .column('capital_skeleton')
    .execute();
}

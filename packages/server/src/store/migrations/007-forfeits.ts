import type { SchemaModule } from 'kysely';

/** Why a player forfeited, which the game's record does not say. For earlier games it is not known. */
export async function forfeits(schema: SchemaModule): Promise<void> {
  await schema.alterTable('seats').addColumn('forfeited', 'text').execute();
}

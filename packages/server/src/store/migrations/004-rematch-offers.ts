import { sql, type SchemaModule } from 'kysely';

/** Lets the open rematch offers be found without reading the seats of every finished game. */
export async function rematchOffers(schema: SchemaModule): Promise<void> {
  await schema
    .createIndex('seats_wanting_rematch')
    .on('seats')
    .column('owner')
    .where(sql.ref('wants_rematch'), '=', 1)
    .execute();
}

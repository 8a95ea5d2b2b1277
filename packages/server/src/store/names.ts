import { nameKey } from '@gridops/engine';
import { sql, type RawBuilder } from 'kysely';
import { capitalsOf, formsOf, skeletonOf } from '../player-names';
import { Refused } from '../refused';
import type { Announce } from './database/announcements';
import type { Database, Queries } from './database/database';
import type { Tables } from './schema';

type NameColumns = Pick<
  Tables['players'],
  'name' | 'name_key' | 'name_skeleton' | 'capital_skeleton'
>;

const filledAtOnce = 200;

export function nameTaken(): Refused {
  return new Refused('name-taken', 'That name is taken. Choose another.');
}

/** Gives skeletons to the accounts that have none, which an earlier version made. */
export async function fillSkeletons(queries: Queries): Promise<void> {
  const unfilled = queries.selectFrom('players').where('capital_skeleton', 'is', null);
  for (;;) {
    const rows = await unfilled.select(['id', 'name']).limit(filledAtOnce).execute();
    if (rows.length === 0) return;
    const each = (formOf: (name: string) => string): RawBuilder<string> => {
      const cases = rows.map(({ id, name }) => sql`when ${id} then ${formOf(name)}`);
      return sql`case id ${sql.join(cases, sql` `)} end`;
    };
    await queries
      .updateTable('players')
      .set({ name_skeleton: each(skeletonOf), capital_skeleton: each(capitalsOf) })
      .where(
        'id',
        'in',
        rows.map(({ id }) => id),
      )
      .where('capital_skeleton', 'is', null)
      .execute();
  }
}

/** Runs a transaction that gives a player a name, or refuses it if another's looks the same. */
export async function claimName(
  database: Database,
  player: string,
  name: string,
  store: (columns: NameColumns, transaction: Queries, announce: Announce) => Promise<void>,
): Promise<void> {
  await fillSkeletons(database.queries);
  const columns = {
    name,
    name_key: nameKey(name),
    name_skeleton: skeletonOf(name),
    capital_skeleton: capitalsOf(name),
  };
  await database.writeLocked([player, 'names'], async (transaction, announce) => {
    const rivals = await transaction
      .selectFrom('players')
      .select('name_key')
      .where((row) =>
        row.or([
          row('name_skeleton', '=', columns.name_skeleton),
          row('capital_skeleton', 'in', formsOf(name)),
          row('name_key', '=', columns.name_key),
        ]),
      )
      .where('id', '!=', player)
      .execute();
    if (rivals.some(({ name_key }) => name_key === columns.name_key)) throw nameTaken();
    if (rivals.length > 0)
      throw new Refused('name-taken', 'That name looks like one that is taken. Choose another.');
    await store(columns, transaction, announce);
  });
}

import { Migrator, sql, type Migration } from 'kysely';
import { migrations } from '../migrations';
import { StoreError } from '../store-error';
import type { Backend, Queries } from './database';

const migrationTableName = 'gridops_migrations';
const migrationLockTableName = 'gridops_migration_lock';

async function tableNames(queries: Queries, kind: Backend['kind']): Promise<string[]> {
  const listing =
    kind === 'sqlite'
      ? sql<{ name: string }>`select name from sqlite_master where type = 'table'`
      : sql<{ name: string }>`select tablename as name from pg_tables
          where schemaname = current_schema()`;
  return (await listing.execute(queries)).rows.map(({ name }) => name);
}

/** Whether there are migrations to run. It only reads, and throws if the database is not ours to change. */
export async function pendingMigrations(
  queries: Queries,
  kind: Backend['kind'],
  place: string,
): Promise<boolean> {
  const tables = await tableNames(queries, kind);
  if (!tables.includes(migrationTableName)) {
    if (kind === 'sqlite' && tables.length > 0) throw new StoreError('foreign', place);
    return true;
  }
  const { rows } = await sql<{ name: string }>`
    select name from ${sql.table(migrationTableName)}`.execute(queries);
  if (rows.some(({ name }) => !Object.hasOwn(migrations, name))) {
    throw new StoreError('newer', place);
  }
  return rows.length < Object.keys(migrations).length;
}

/** Without a `schema`, Kysely would take the tables of an install in any other for its own. */
export async function migrate(
  queries: Queries,
  kind: Backend['kind'],
  schema?: string,
): Promise<void> {
  const steps = Object.entries(migrations).map(([name, up]): [string, Migration] => [
    name,
    { up: (db) => up(db.schema, kind) },
  ]);
  const { error } = await new Migrator({
    db: queries,
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) },
    migrationTableName,
    migrationLockTableName,
    migrationTableSchema: schema,
  }).migrateToLatest();
  if (error) throw error as Error;
}

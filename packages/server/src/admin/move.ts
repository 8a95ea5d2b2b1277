import { sql } from 'kysely';
import type { Database, Queries } from '../store/database/database';
import { locate, openDatabase } from '../store/database/open';
import type { Tables } from '../store/schema';
import { locateExisting } from './existing';

/** What only running processes need is left behind. */
type Table = Exclude<keyof Tables, 'processes' | 'mailbox'>;

/** Each table's primary key, with every table after those that it refers to. */
const keys: { readonly [T in Table]: readonly (keyof Tables[T] & string)[] } = {
  settings: ['name'],
  local_scores: ['id'],
  players: ['id'],
  sessions: ['token_digest'],
  ssh_keys: ['fingerprint'],
  pending_keys: ['fingerprint', 'player_id'],
  games: ['id'],
  live_games: ['id'],
  moves: ['game_id', 'position'],
  seats: ['game_id', 'seat'],
  bests: ['player_id', 'board'],
  uptime: ['id'],
};
const tables = Object.keys(keys) as Table[];
const rowsAtOnce = 500;

async function copyTable(from: Queries, to: Queries, table: Table): Promise<number> {
  const key = sql.join(keys[table].map((column) => sql.ref(column)));
  let after = sql``;
  for (let copied = 0; ;) {
    const { rows } = await sql<Record<string, unknown>>`
      select * from ${sql.table(table)} ${after} order by ${key} limit ${rowsAtOnce}`.execute(from);
    const last = rows.at(-1);
    if (!last) return copied;
    await to.insertInto(table).values(rows).execute();
    copied += rows.length;
    after = sql`where (${key}) > (${sql.join(keys[table].map((column) => last[column]))})`;
  }
}

async function copyAll(from: Queries, target: Database): Promise<Record<string, number>> {
  const { place } = target.backend;
  if (!(await target.listen(() => undefined)).alone)
    throw new Error(`The database ${place} is being served. Stop its servers first.`);
  return target.write(async (to) => {
    // A server that was tried on the new database has left its clock there, and nothing else.
    await to.deleteFrom('uptime').execute();
    for (const table of tables) {
      if (await to.selectFrom(table).selectAll().limit(1).executeTakeFirst())
        throw new Error(`The database ${place} is not empty, and has been left untouched.`);
    }
    const counts: Record<string, number> = {};
    for (const table of tables) counts[table] = await copyTable(from, to, table);
    await sql`select setval(pg_get_serial_sequence('local_scores', 'id'), max(id))
      from local_scores`.execute(to);
    return counts;
  });
}

/** Copies a SQLite file that nobody serves into an empty PostgreSQL database, all or nothing. Counts each table's rows. */
export async function moveToPostgres(
  location: string,
  url: string,
): Promise<Record<string, number>> {
  if (locateExisting(location).postgres)
    throw new Error('The database to move must be a SQLite file. Name it with --database.');
  if (!locate(url).postgres) throw new Error('The new database must be a postgres:// URL.');
  const source = await openDatabase(location);
  try {
    // This takes the server's place, so that no move is made behind the copy.
    await source.listen(() => undefined);
    const target = await openDatabase(url);
    return await copyAll(source.queries, target).finally(() => target.close());
  } finally {
    await source.close();
  }
}

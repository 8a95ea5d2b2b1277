import { createHash, randomUUID } from 'node:crypto';
import { Socket } from 'node:net';
import { sql, type CompiledQuery } from 'kysely';
import type pg from 'pg';
import { StoreError } from '../store-error';
import type { Announcement } from './announcements';
import type { Backend } from './database';
import { migrate, pendingMigrations } from './migrate';
import { Client, Pool, settingsFor } from './postgres-pool';
import { Subscription, type Install } from './postgres-subscription';
import { failedOverTls, isInTheClear, urlsToTry } from './postgres-tls';
import { prepared, type Slot } from './prepared';

const notify = prepared((queries, channel: Slot<string>, payloads: Slot<string[]>) =>
  queries
    .selectFrom(sql`unnest(${payloads}::text[])`.as('payload'))
    .select(sql`pg_notify(${channel}, payload)`.as('sent')),
);

/** The array is read in order, so that two transactions cannot deadlock if it is sorted. */
const takeLocks = prepared((queries, space: Slot<number>, numbers: Slot<number[]>) =>
  queries
    .selectFrom(sql`unnest(${numbers}::integer[])`.as('number'))
    .select(sql`pg_advisory_xact_lock(${space}::integer, number)`.as('taken')),
);

function numberFor(key: string): number {
  return createHash('sha256').update(key).digest().readInt32BE();
}

function installIn(schema: string): Install {
  // A released process in the usual schema must still be heard while it is being replaced.
  if (schema === 'public') return { channel: 'gridops', servingLock: 0x67726964 };
  const number = numberFor(schema) >>> 1;
  return { channel: `gridops_${number}`, servingLock: number };
}

/** What a first connection finds. `schema` is where tables are made, or `null` if there is nowhere. */
interface Contact {
  readonly settings: pg.PoolConfig;
  readonly schema: string | null;
  readonly inTheClear: boolean;
}

/** Connects by the first URL whose use of TLS the server accepts. */
async function makeContact([url, ...others]: readonly string[]): Promise<Contact> {
  const settings = settingsFor(url);
  const client = new Client(settings);
  try {
    await client.connect();
    const { rows } = await client.query<Pick<Contact, 'schema'>>(
      'select current_schema() as schema',
    );
    const { stream } = client.connection;
    return { settings, ...rows[0], inTheClear: stream instanceof Socket && isInTheClear(stream) };
  } catch (error) {
    if (others.length === 0 || !failedOverTls(error)) throw error;
    return await makeContact(others);
  } finally {
    await client.end();
  }
}

/** A migration, or the wait for another process's, may take longer than a query is allowed. */
async function upgrade(settings: pg.PoolConfig, schema: string): Promise<void> {
  const pool = new Pool({ ...settings, query_timeout: undefined });
  await migrate(pool.queries, 'postgres', schema).finally(() => pool.close());
}

/** Connects to a database that any number of processes may share. */
export async function openPostgres(url: string, place: string): Promise<Backend> {
  const { settings, schema, inTheClear } = await makeContact(urlsToTry(url));
  if (schema === null)
    throw new StoreError('not-granted', place, 'its search_path has no schema that it may use');
  const pool = new Pool(settings);
  try {
    if (await pendingMigrations(pool.queries, 'postgres', place)) await upgrade(settings, schema);
  } catch (error) {
    await pool.close();
    throw error;
  }

  const install = installIn(schema);
  const self = randomUUID();
  const notifying = (announcements: readonly Announcement[]): CompiledQuery =>
    notify(
      install.channel,
      announcements.map((announcement) => `${self} ${JSON.stringify(announcement)}`),
    );
  const locking = (keys: readonly string[]): CompiledQuery =>
    takeLocks(
      install.servingLock,
      keys.map(numberFor).sort((a, b) => a - b),
    );
  let subscription: Subscription | undefined;
  let closing: Promise<unknown> | undefined;
  return {
    kind: 'postgres',
    queries: pool.queries,
    place,
    inTheClear,
    time: () => sql`(extract(epoch from statement_timestamp()) * 1000)::bigint`,
    async lock(transaction, keys) {
      await transaction.executeQuery(locking(keys));
    },
    async publish(transaction, announcements) {
      await transaction.executeQuery(notifying(announcements));
    },
    commit: ({ locks, statements, announcements }) =>
      pool.commit([...(locks ? [locking(locks)] : []), ...statements, notifying(announcements)]),
    subscribe(listener) {
      subscription = new Subscription(settings, install, self, listener);
      return subscription.connect();
    },
    async close() {
      await (closing ??= Promise.all([subscription?.close(), pool.close()]));
    },
  };
}

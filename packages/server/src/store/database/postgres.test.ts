import { orThrow } from '@gridops/engine';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { postgresDatabase, runOnPostgres } from '../../../test/databases';
import { pgbouncerTo, relayTo } from '../../../test/relays';
import { begin, enter, pair, serve, until } from '../../../test/servers';
import { newId } from '../../tokens';
import { openDatabase } from './open';

const withPostgres = describe.runIf(process.env.GRIDOPS_TEST_POSTGRES);
const flag = (column) => ({ type: 'flag', cell: { row: 0, column } });

async function open(url: string) {
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  return database;
}

const withSetting = (url: string, setting: string) =>
  `${url}?options=${encodeURIComponent(`-c ${setting}`)}`;

withPostgres('a server on PostgreSQL', () => {
  it('is whole again within 30 seconds of a failover', async () => {
    const database = await postgresDatabase();
    const relay = await relayTo(database);
    const [server, other] = [await serve(relay.url), await serve(database)];
    const players = [await enter(server, 'Ada'), await enter(other, 'Bo')];
    const games = await pair(...players, { preset: 'duel' });
    // Enough at once to need every connection of the pool.
    const askAll = () =>
      Array.from(
        { length: 20 },
        async () => (await fetch(`${server.url}/api/scoreboards/expert`)).status,
      );
    await Promise.all(askAll());

    relay.failOver();
    const failedAt = performance.now();
    expect((await games[0].send(flag(0))).left.code).toBe('unavailable');
    while ((await Promise.all(askAll())).some((status) => status !== 200));
    await until(async () => (await fetch(`${server.url}/health`)).ok, 30_000);
    orThrow(await games[0].send(flag(1)));
    orThrow(await games[1].send({ type: 'resign' }));
    await until(() => games[0].room().record, 30_000);
    expect(performance.now() - failedAt).toBeLessThan(30_000);
    expect(games[0].room().record.actions).toMatchObject([flag(1), { type: 'resign' }]);
  });

  it('works through PgBouncer in session mode, with its limit on idle transactions', async () => {
    const { url } = await pgbouncerTo(await postgresDatabase());
    const [left, right] = [await serve(url), await serve(url)];
    const games = await pair(await enter(left, 'Ada'), await enter(right, 'Bo'), {
      preset: 'duel',
    });
    orThrow(await games[0].send({ type: 'resign' }));
    await until(() => games[1].room().record);
    const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(
      (await open(url)).queries,
    );
    expect(Object.values(rows[0])).toEqual(['10s']);
  });

  it('keeps two installs in two schemas apart', async () => {
    const url = await postgresDatabase();
    await runOnPostgres(url, 'create schema second');
    const first = await serve(url);
    const secondUrl = withSetting(url, 'search_path=second');
    const heard = [];
    const second = await open(secondUrl);
    expect(await second.listen((announcement) => heard.push(announcement))).toEqual({
      alone: true,
    });

    await begin(await enter(first, 'Ada'), { preset: 'duel' });
    const namesake = await enter(await serve(secondUrl), 'Ada');
    await begin(namesake, { preset: 'sonar' });
    await until(() => heard.length > 0);
    expect(heard[0].owners).toEqual([namesake.identity.id]);
  });

  it('names a missing grant, a missing schema and a standby for what they are', async () => {
    const url = await postgresDatabase();
    const username = `role_${newId()}`;
    await runOnPostgres(url, `create role ${username} login password 'secret'`);
    onTestFinished(() => runOnPostgres(url, `drop role ${username}`));
    await runOnPostgres(url, 'revoke create on schema public from public');
    const asRole = Object.assign(new URL(url), { username, password: 'secret' }).href;
    await expect(open(asRole)).rejects.toThrow(/permission denied for schema public.*GRANT USAGE/);
    await expect(open(withSetting(url, 'search_path=none'))).rejects.toThrow(/has no schema/);
    await expect(open(withSetting(url, 'default_transaction_read_only=on'))).rejects.toThrow(
      /takes no writes.*primary/,
    );
  });
});

withPostgres('TLS to PostgreSQL', () => {
  it('is used where the server has it, unless it is turned off', async () => {
    const pooler = await pgbouncerTo(await postgresDatabase(), 'allow');
    const logins = () => new Set(pooler.log().match(/(?<=login attempt: .* tls=)(no|TLS)/g));
    await open(pooler.url);
    expect(await until(() => logins().size > 0 && logins())).toEqual(new Set(['TLS']));
    await open(`${pooler.url}?sslmode=disable`);
    await until(() => logins().has('no'));
  });

  it('verifies the server in any mode that is named, unless asked to do as libpq does', async () => {
    const warn = vi.spyOn(process, 'emitWarning');
    const { url, certificate } = await pgbouncerTo(await postgresDatabase(), 'require');
    for (const mode of ['allow', 'prefer', 'require', 'verify-ca', 'verify-full']) {
      await expect(open(`${url}?sslmode=${mode}`), mode).rejects.toThrow(
        /cannot be verified.*sslrootcert/,
      );
      await open(`${url}?sslmode=${mode}&sslrootcert=${certificate}`);
    }
    for (const mode of ['allow', 'prefer', 'require'])
      await open(`${url}?sslmode=${mode}&uselibpqcompat=true`);
    expect(warn).not.toHaveBeenCalled();
  });

  it('is done without only where libpq’s `prefer` applies', async () => {
    const { url } = await pgbouncerTo(await postgresDatabase());
    await open(`${url}?sslmode=prefer&uselibpqcompat=true`);
    for (const query of ['sslmode=prefer', 'sslmode=require&uselibpqcompat=true', 'ssl=true'])
      await expect(open(`${url}?${query}`), query).rejects.toThrow('does not support SSL');
  });
});

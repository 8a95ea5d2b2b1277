import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { orThrow, replay, viewOf } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { openLeaderboard } from '../src/store';
import { databases, runOnPostgres } from './databases';
import { clientOf, serve } from './servers';

// Each folder holds the databases that one version left behind, and what was in them. They are never
// edited: a version that adds a migration adds a folder.
const fixtures = new URL('fixtures/', import.meta.url);

describe.each(readdirSync(fixtures))('a database from version %s', (version) => {
  const path = (name: string) => new URL(`${version}/${name}`, fixtures);
  const contents = JSON.parse(readFileSync(path('contents.json'), 'utf8'));

  it.each(databases)(
    'keeps its accounts, scores and games on $kind',
    async ({ kind, emptyDatabase }) => {
      const database = await emptyDatabase();
      if (kind === 'SQLite') copyFileSync(path('gridops.db'), database);
      else await runOnPostgres(database, readFileSync(path('postgres.sql'), 'utf8'));

      const local = await openLeaderboard(database);
      expect(await local.playerName()).toBe(contents.localName);
      expect(await local.board('beginner')).toEqual(contents.localBoard);
      await local.close();

      const server = await serve(database, { now: () => contents.now });
      const { accounts, profiles, replays } = server.hub;
      const account = await accounts.logIn({
        name: contents.profile.name,
        password: contents.password,
      });
      expect(await accounts.findByKey(Buffer.from(contents.key, 'base64'))).toMatchObject(account);
      expect(await profiles.find(account.name)).toEqual(contents.profile);
      for (const { game, status, score } of contents.profile.recent) {
        const { record } = await replays.find(game);
        expect(viewOf(orThrow(replay(record)), 0)).toMatchObject({ status, score });
      }

      const { id, clock, percents } = contents.unfinished;
      const duel = orThrow(await clientOf(server, account).open(id));
      expect(duel.room().view).toMatchObject({
        clock,
        sides: percents.map((percent) => ({ percent })),
      });
      orThrow(await duel.send({ type: 'resign' }));
    },
  );
});

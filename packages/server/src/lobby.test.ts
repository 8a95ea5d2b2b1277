import { orThrow } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { databases } from '../test/databases';
import { begin, clientOf, enter, serve, until } from '../test/servers';
import { newGuest } from './identity';

const phases = (client) =>
  client
    .state()
    .lobby?.map(({ phase }) => phase)
    .join();

describe.each(databases)('the lobby on $kind', ({ emptyDatabase }) => {
  it('follows a game from waiting to over', async () => {
    const server = await serve(await emptyDatabase());
    const [ada, bo] = [await enter(server, 'Ada'), clientOf(server, newGuest())];
    bo.watchLobby();
    const game = await begin(ada, { preset: 'classic' });
    await until(() => phases(bo) === 'waiting');
    expect(bo.state().lobby).toMatchObject([
      { seat: null, seats: [{ name: 'Ada', standing: { wins: 0 } }] },
    ]);

    orThrow(await bo.join(game.id));
    await until(() => phases(bo) === 'playing');
    expect(bo.state().lobby[0]).toMatchObject({ seat: 1, seats: [{}, { standing: null }] });
    expect((await ada.cancel(game.id)).left.code).toBe('not-now');
    orThrow(await game.send({ type: 'resign' }));
    await until(() => phases(bo) === '');
  });

  it('shows solo and unlisted games to their players alone', async () => {
    const server = await serve(await emptyDatabase());
    const [ada, bo] = [await enter(server, 'Ada'), await enter(server, 'Bo')];
    ada.watchLobby();
    await begin(ada, { preset: 'sonar' });
    const { id } = await begin(ada, { preset: 'duel', unlisted: true });
    await until(() => ada.state().lobby?.length === 2);
    bo.watchLobby();
    expect(await until(() => bo.state().lobby)).toEqual([]);
    orThrow(await bo.join(id));
    await until(() => phases(bo) === 'playing');
  });

  it('withdraws a game when its maker asks, or stays away', async () => {
    const server = await serve(await emptyDatabase(), {
      limits: { awayAfter: 100, offerAway: 50 },
    });
    const [ada, bo] = [await enter(server, 'Ada'), await enter(server, 'Bo')];
    const [asked, left] = [
      await begin(ada, { preset: 'duel' }),
      await begin(ada, { preset: 'duel' }),
    ];
    expect((await bo.cancel(asked.id)).left.code).toBe('not-a-player');
    orThrow(await ada.cancel(asked.id));
    expect((await bo.join(asked.id)).left.message).toMatch(/withdrawn/);

    const watched = orThrow(await bo.open(left.id));
    left.close();
    await until(() => watched.room().phase === 'cancelled');
  });

  it('refuses an offer that makes no sense', async () => {
    const ada = await enter(await serve(await emptyDatabase()), 'Ada');
    for (const offer of [
      { preset: 'sonar', computer: 'hard' },
      { preset: 'classic', board: 'expert' },
      { preset: 'duel', clock: { initial: 1, increment: 0 } },
    ]) {
      expect((await ada.create(offer)).left.code).toBe('invalid-config');
    }
    expect((await ada.open('nothing')).left.code).toBe('not-found');
  });
});

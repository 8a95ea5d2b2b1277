import { orThrow } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { browserOf } from '../test/browsers';
import { databases, sqliteDatabase } from '../test/databases';
import { enter, serve, winBeginner } from '../test/servers';
import { readLimits } from './limit-settings';

// Every client is on loopback, which the server takes for its proxy. The addresses are only in a header.
const behindProxy = (database, limits) => serve(database, { trustProxy: '127.0.0.1', limits });
const [school, home] = ['192.0.2.1', '192.0.2.2'];
const from = (address) => ({ 'x-forwarded-for': address });
const guestAt = (server, address) => browserOf(server).socket(from(address));

async function accountAt(server, address, name = 'Ada') {
  const browser = browserOf(server);
  await browser.post('/api/register', { name, password: 'open sesame' });
  return browser.socket(from(address));
}

const create = (socket, preset = 'beginner') => socket.ask({ type: 'create', offer: { preset } });
const outcome = ({ type, code }) => code ?? type;
const created = async (socket) => outcome(await create(socket));

describe.each(databases)('games by address on $kind', ({ emptyDatabase }) => {
  it('are limited for guests who all ask at once, and after a restart', async () => {
    const database = await emptyDatabase();
    const limits = { guestGamesPerAddress: 3 };
    const server = await behindProxy(database, limits);
    const guests = await Promise.all(Array.from({ length: 8 }, () => guestAt(server, school)));
    const answers = await Promise.all(guests.map(created));
    for (const guest of guests) answers.push(await created(guest));
    expect(answers.filter((answer) => answer === 'ok')).toHaveLength(3);
    await server.close();

    const restarted = await behindProxy(database, limits);
    expect((await create(await guestAt(restarted, school))).message).toMatch(/3 games open/);
    expect(await created(await guestAt(restarted, home))).toBe('ok');
    expect(await created(await accountAt(restarted, school))).toBe('ok');
  });

  it('count a rematch, and no finished game', async () => {
    const guest = await guestAt(
      await behindProxy(await emptyDatabase(), { guestGamesPerAddress: 1 }),
      school,
    );
    const { game } = await create(guest);
    await guest.ask({ type: 'move', game, number: 1, move: { type: 'resign' } });
    expect(outcome(await guest.ask({ type: 'rematch', game }))).toBe('ok');
    expect(await created(guest)).toBe('too-many');
  });

  it('leave room in the lobby’s list for accounts and other addresses', async () => {
    const server = await behindProxy(await emptyDatabase(), {
      gamesListed: 4,
      gamesListedPerAddress: 3,
    });
    const listed = async () => {
      const watcher = await guestAt(server, '192.0.2.9');
      await watcher.ask({ type: 'lobby', listen: true });
      return watcher.heard.find(({ type }) => type === 'lobby').games.map(({ id }) => id);
    };
    const early = [await accountAt(server, school), await guestAt(server, home)];
    const offers = await Promise.all(
      early.map(async (socket) => (await create(socket, 'duel')).game),
    );
    const flooder = await guestAt(server, school);
    for (let count = 0; count < 10; count++) await create(flooder, 'duel');
    expect(await listed()).toEqual(expect.arrayContaining(offers));
    for (const [index, game] of offers.entries()) await early[index].ask({ type: 'cancel', game });
    expect(await listed()).toHaveLength(3);
  });
});

const started = async (limits) => behindProxy(await sqliteDatabase(), limits);

it('keeps games and sockets for accounts, from guests at any address', async () => {
  const server = await started({ games: 4, sockets: 4 });
  for (const last of [1, 2])
    expect(await created(await guestAt(server, `192.0.2.${last}`))).toBe('ok');
  const third = await guestAt(server, '192.0.2.3');
  expect([await created(third), await created(third)]).toEqual(['ok', 'too-many']);
  await expect(guestAt(server, '192.0.2.4')).rejects.toThrow('429');
  const ada = await accountAt(server, school);
  expect([await created(ada), await created(ada)]).toEqual(['ok', 'too-many']);
});

it.each(['gamesPerAddress', 'gamesPerMinute'])('holds accounts to %s', async (limit) => {
  const server = await started({ [limit]: 2 });
  const [ada, bo] = [await accountAt(server, school), await accountAt(server, school, 'Bo')];
  expect([await created(ada), await created(bo), await created(bo)]).toEqual([
    'ok',
    'ok',
    'too-many',
  ]);
  expect(await created(await accountAt(server, home, 'Cy'))).toBe('ok');
});

it.each([
  ['2001:db8:0:1::1', '2001:DB8:0:ff:1:2:3:4', '2001:db8:0:100::1'],
  ['192.0.2.1', '::ffff:192.0.2.1', '::ffff:192.0.2.2'],
])('counts %s and %s as one address, and %s as another', async (first, same, other) => {
  const server = await started({ dialsPerMinute: 1, triesPerMinute: 1 });
  await guestAt(server, first);
  await expect(guestAt(server, same)).rejects.toThrow('429');
  await guestAt(server, other);
  const statuses = [];
  for (const address of [first, same, other])
    statuses.push((await browserOf(server).post('/api/login', {}, from(address))).status);
  expect(statuses).toEqual([400, 429, 400]);
});

it('limits new guests, whatever cookie they bring, and lets the known ones back', async () => {
  const server = await started({ guestsPerHour: 1 });
  const known = browserOf(server);
  await known.socket(from(school));
  const selfMade = browserOf(server, new Map([['gridops_guest', 'anything']]));
  await expect(selfMade.socket(from(school))).rejects.toThrow('429');
  await known.socket(from(school));
  await accountAt(server, school);
});

async function flagged(socket, game, first, count) {
  const move = { type: 'flag', cell: { row: 0, column: 0 } };
  const asked = Array.from({ length: count }, (_, index) =>
    socket.ask({ type: 'move', game, number: first + index, move }),
  );
  return (await Promise.all(asked)).filter(({ type }) => type === 'ok').length;
}

it('does not renew a player’s moves when they dial again', async () => {
  const browser = browserOf(await started({ messageRate: 0, messageBurst: 10 }));
  const socket = await browser.socket();
  const { game } = await create(socket);
  expect(await flagged(socket, game, 1, 8)).toBe(8);
  expect(await flagged(await browser.socket(), game, 9, 8)).toBe(2);
});

it('limits the moves of all the guests at an address, but lets them resign', async () => {
  const server = await started({ guestMoveRate: 0 });
  const [guest, ada] = [await guestAt(server, school), await accountAt(server, school)];
  const { game } = await create(guest);
  expect(await flagged(guest, game, 1, 3)).toBe(0);
  expect(await flagged(ada, (await create(ada)).game, 1, 3)).toBe(3);
  expect(
    outcome(await guest.ask({ type: 'move', game, number: 9, move: { type: 'resign' } })),
  ).toBe('ok');
});

it('leaves a win past the pace unranked, and says why', async () => {
  const server = await started({ pace: 0 });
  const ada = await enter(server, 'Ada');
  let room = await winBeginner(ada);
  // A lucky board stands at any pace.
  const lucky = [];
  for (; room.view.figures.threeBV <= 3; room = await winBeginner(ada)) lucky.push(room.id);
  expect(room.unranked).toBe('pace');
  expect(orThrow(await ada.open(room.id)).snapshot().unranked).toBe('pace');
  const { bests, recent } = (await browserOf(server).get('/api/profile?name=Ada')).body;
  expect(bests.filter(({ game }) => !lucky.includes(game))).toEqual([]);
  expect(recent.find(({ game }) => game === room.id)).toMatchObject({
    status: 'won',
    unranked: 'pace',
  });
});

it('reads settings as people write them, and names a bad one', () => {
  expect(readLimits(' games = 50,000, pace=none,sockets=1_000 games-listed=9 ')).toEqual({
    games: 50_000,
    pace: 2 ** 31 - 1,
    sockets: 1000,
    gamesListed: 9,
  });
  expect(() => readLimits('constructor=1')).toThrow(/no limit "constructor". Choose from: .*games/);
  for (const value of ['', '-1', '1.5', 'many', '1,5'])
    expect(() => readLimits(`games=${value}`)).toThrow('games must be a whole number from 0 up');
  expect(() => readLimits('ipv6-prefix=129')).toThrow('from 1 to 128');
});

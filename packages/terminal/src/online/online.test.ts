import { fail, succeed } from '@gridops/engine';
import { newGuest } from '@gridops/server';
import { Client, inlineAdvisor } from '@gridops/table';
import { expect, it, vi } from 'vitest';
import { sqliteDatabase } from '../../../server/test/databases';
import { register, serve } from '../../../server/test/servers';
import { keys, VirtualTerminal } from '../../test/virtual-terminal';

const startServer = async (limits = {}) =>
  serve(await sqliteDatabase(), { limits: { awayAfter: 1, ...limits } });

function visit({ hub }, identity, host = {}) {
  return new VirtualTerminal().run({
    kind: 'server',
    advisor: inlineAdvisor,
    webAddress: 'http://games.test',
    connect: () => new Client((listener) => hub.connect(identity, listener)),
    board: (preset, period) =>
      hub.leaderboards.board(preset, period, identity.kind === 'account' ? identity : null),
    setPassword: async () => succeed(null),
    ...host,
  });
}

/** Ada offers a game from the menu, and Bob joins it from the lobby. */
async function meet(server, title) {
  const accounts = [await register(server, 'Ada'), await register(server, 'Bob')];
  const [ada, bob] = accounts.map((account) => visit(server, account));
  await bob.choose('Lobby');
  await bob.shows('Nobody is waiting');
  await ada.choose(title);
  ada.type('\r');
  await ada.shows('Waiting for an opponent');
  await bob.shows(new RegExp(`${title}.* Ada 0W 0L`));
  bob.type('\r');
  await ada.shows('against Bob');
  await bob.shows('against Ada');
  return { ada, bob, accounts };
}

async function watch(server) {
  const guest = visit(server, newGuest());
  await guest.choose('Lobby');
  await guest.choose('Ada');
  await guest.shows('watching Ada v Bob');
  return guest;
}

it('asks a new key for a name until one is free, and then greets it', async () => {
  const server = await startServer();
  const claimName = async (name) =>
    name === 'Ada' ? succeed(null) : fail('not-now', 'It is taken.');
  const terminal = visit(server, await register(server, 'Ada'), { claimName });
  terminal.type('Bob\r');
  await terminal.shows('It is taken.');
  terminal.type('\x15Ada\r');
  await terminal.shows(/Welcome, Ada\.[^]*http:\/\/games\.test/);
});

it('tells a guest how to get a name, and offers no password', async () => {
  const screen = await visit(await startServer(), newGuest()).shows('ssh-keygen -t ed25519');
  expect(screen).not.toContain('password');
});

it('sets a password that is typed twice, and never shown', async () => {
  const server = await startServer();
  const setPassword = vi.fn(async () => succeed(null));
  const terminal = visit(server, await register(server, 'Ada'), { setPassword });
  await terminal.choose('Set a password');
  terminal.type('quick jackdaw\rquick jackda\r');
  await terminal.shows('differ');
  terminal.type('w\r');
  await terminal.shows('Your password is set.');
  expect(setPassword.mock.calls).toEqual([['quick jackdaw']]);
  expect(terminal.written).not.toContain('jackda');
});

it('plays Battleship between two people, through a resignation to a rematch', async () => {
  const server = await startServer();
  const { ada, bob } = await meet(server, 'Classic');
  const guest = await watch(server);
  ada.type('\r');
  await ada.shows('Waiting for Bob to place');
  bob.type('\r');
  const adaStarts = (await ada.shows(/Your turn|Bob to move/)).includes('Your turn');
  const [first, second] = adaStarts ? [ada, bob] : [bob, ada];
  await second.shows('to move');
  second.type('a1\r');
  await second.shows('It is not your turn.');
  first.type('c3\r');
  expect(await second.shows(/Your turn\. They fired at C3/)).not.toContain('odds');
  expect(await guest.shows('fired at C3')).not.toMatch(/^ +\d+ .*■/m);

  bob.type('ry');
  await ada.shows(/You win[^]*Bob resigned[^]*Ada: 1W 0L[^]*Bob: 0W 1L/);
  await guest.shows('Ada wins');
  bob.type('y');
  await bob.shows('Waiting for Ada to accept');
  await ada.shows('Bob wants a rematch');
  ada.type('y');
  await Promise.all([ada, bob].map((terminal) => terminal.shows('Place your fleet')));
  await guest.shows('They are playing again');
  guest.type('y');
  await guest.shows('Waiting for Ada and Bob');
});

async function finishedGame() {
  const players = await meet(await startServer(), 'Duel');
  await players.bob.shows('Bombs left');
  players.bob.type('ry');
  await Promise.all([players.ada, players.bob].map((terminal) => terminal.shows('Rematch?')));
  return players;
}

it.each([
  ['withdrawn', 'bob', /n withdraw/],
  ['declined', 'ada', /n decline/],
])('lets a rematch be %s', async (_, who, key) => {
  const players = await finishedGame();
  players.bob.type('y');
  await players.ada.shows('Bob wants a rematch');
  await players[who].shows(key);
  players[who].type('n');
  await Promise.all([players.ada, players.bob].map((terminal) => terminal.shows('Rematch?')));
});

it('withdraws the rematch of a player who leaves, so that it cannot start unseen', async () => {
  const { ada, bob } = await finishedGame();
  bob.type('y');
  await ada.shows('Bob wants a rematch');
  bob.type('q');
  await bob.shows('Nobody is waiting');
  await ada.shows(/Rematch\?|Offer a rematch\?/);
  ada.type('y');
  await ada.shows('Waiting for Bob to accept');
});

it('withdraws the offer of a player who hangs up', async () => {
  const server = await startServer();
  const [ada, bob] = [visit(server, newGuest()), visit(server, newGuest())];
  await bob.choose('Lobby');
  await ada.choose('Classic');
  ada.type('\r');
  await bob.shows(/Classic +Guest/);
  await ada.leave();
  await bob.shows('Nobody is waiting');
});

it('offers no rematch against a deleted account', async () => {
  const server = await startServer();
  const { ada, accounts } = await meet(server, 'Classic');
  await server.hub.accounts.remove(accounts[1]);
  expect(await ada.shows(/You win[^]*Former player resigned/)).not.toMatch(/rematch/i);
});

it('tells a player who is in the review of a rematch on offer', async () => {
  const { ada, bob } = await finishedGame();
  ada.type('v');
  await ada.shows('Review');
  bob.type('y');
  await ada.shows(/Review[^]*wants a rematch/);
  ada.type('q');
  await ada.shows('Bob wants a rematch. Accept?');
});

it('shows a duel, an absence and a return, and a spectator no cell', async () => {
  const server = await startServer();
  const { ada, bob, accounts } = await meet(server, 'Duel');
  const guest = await watch(server);
  expect(await guest.shows(/Ada .*\d:\d\d.*Bob .*\d:\d\d/)).not.toMatch(/A +B +C/);
  await bob.leave();
  await ada.shows(/Bob is away, and forfeits in \d:\d\d/);

  const back = visit(server, accounts[1]);
  await back.shows(/Duel Intermediate, 3\+2 against Ada/);
  back.type('y');
  await back.shows('against Ada');
  await ada.shows('Bombs left');
  back.type('ry');
  await guest.shows('Ada wins');
  guest.type('\t');
  await guest.shows(/A B C.*A B C/);
});

it('counts down to a duel, and refuses a move until it starts', async () => {
  const { ada, bob } = await meet(await startServer({ countdown: 3000 }), 'Duel');
  await bob.shows(/The game starts in [123]\./);
  bob.type('a1\r');
  await bob.shows('The game has not begun.');
  await Promise.all([ada, bob].map((terminal) => terminal.shows(/Your turn|to move/)));
});

it('warns two players who place no fleet, and then says that the game is called off', async () => {
  const { ada, bob } = await meet(await startServer({ turn: 2500 }), 'Classic');
  await ada.shows(/called off in 0:0\d/);
  for (const terminal of [ada, bob])
    expect(await terminal.shows('so the game was called off')).not.toContain('against');
});

it('turns a game that nobody joins into one against the computer', async () => {
  const server = await startServer();
  const terminal = visit(server, newGuest());
  await terminal.choose('Lobby');
  terminal.type(`c${keys.left}\r`);
  await terminal.shows(/Salvo Versus[^]*Waiting for an opponent/);
  terminal.type('p\r');
  await terminal.shows(/against Computer \(medium\)[^]*Your turn/);
  terminal.type('qy');
  await terminal.shows(/Your games\n.*Salvo Versus[^]*Nobody is waiting/);
});

it("ranks a game for one on the server's boards", async () => {
  const server = await startServer();
  const terminal = visit(server, await register(server, 'Ada'));
  await terminal.choose('Salvo  ');
  for (const row of [1, 2, 3, 4, 5, 6]) terminal.type(`a${row} b${row} c${row} d${row} e${row}\r`);
  await terminal.shows(/▸ 1 +Ada[^]*This game ranks 1 of 1/);
  terminal.type('y');
  await terminal.shows('1 of 6');
  terminal.type('q');
  await terminal.choose('Leaderboards');
  await terminal.shows('All time');
  await terminal.choose('Salvo  ');
  await terminal.shows(/▸ 1 +Ada/);
});

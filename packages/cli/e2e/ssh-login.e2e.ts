import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, it } from 'vitest';
import { gridops } from '../../../test/support/tmux';
import { runAgent } from './ssh-agent';
import { Site } from './ssh-client';

const fingerprintOf = (file: string) =>
  execFileSync('ssh-keygen', ['-l', '-f', file], { encoding: 'utf8' }).split(' ')[1];

it('asks a new key for a name once, and remembers it across a restart', async () => {
  const site = await Site.open();
  const first = await site.register("Zoë O'Hara", 'rsa');
  const { fingerprint } = site.server;
  expect(fingerprintOf(join(site.home, 'known_hosts'))).toBe(fingerprint);
  expect(statSync(join(site.home, 'ssh_host_ed25519_key')).mode & 0o777).toBe(0o600);

  expect(first.isRestored()).toBe(false);
  expect(await site.server.stop('SIGTERM')).toBe(0);
  await first.exited();
  await first.waitFor('The server is shutting down');
  expect(first.isRestored()).toBe(true);

  await site.start();
  expect(site.server.fingerprint).toBe(fingerprint);
  const again = site.connect(site.key("Zoë O'Hara"));
  await again.waitFor("Welcome back, Zoë O'Hara.");
  expect(again.received()).not.toContain('new here');
  again.press('q');
  expect(await again.exited()).toBe(0);

  const namesake = site.connect(site.key('namesake', 'ecdsa'));
  await namesake.waitFor('key is new here');
  namesake.type("ZOË O'HARA\r");
  await namesake.waitFor('That name is taken');
});

it('lets a client with no key play as a guest, by mouse, in a window that it resizes', async () => {
  const site = await Site.open();
  const guest = site.connect(null);
  await guest.waitFor('Welcome, guest.');
  await guest.waitFor('ssh-keygen');
  guest.resize(30, 8);
  await guest.waitFor(/too small/i);
  guest.resize(80, 24);
  guest.click(await guest.find('Salvo Long'));
  await guest.waitFor('1 of 22');
});

it('ranks a game played alone, and logs no secret', async () => {
  const site = await Site.open();
  const ada = await site.register('Ada');
  ada.click(await ada.find('Salvo  '));
  await ada.waitFor('1 of 6');
  for (let shot = 0; shot < 30; shot++) ada.type(`/${'ab'[shot % 2]}${1 + (shot >> 1)}\r`);
  const results = /This game ranks 1 of 1[^]*Seed\s+([\w-]{12,})[^]*Play again\?/;
  const [, seed] = results.exec(await ada.waitFor(results));

  const board = await (await fetch(`${site.server.url}/api/scoreboards/salvo`)).json();
  expect(board.entries).toMatchObject([{ name: 'Ada' }]);
  const lines = site.server.log().trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toContain('ssh player arrived');
  expect(site.server.log()).not.toContain(seed);
});

it('refuses a forged signature', async () => {
  const site = await Site.open();
  await site.register('Ada');
  const [ada, eve] = ['Ada', 'Eve'].map((owner) =>
    ssh2.utils.parseKey(readFileSync(site.key(owner))),
  );

  // The client cannot be told to forge, but it passes on whatever its agent signs.
  let signer = eve;
  const agent = join(site.home, 'agent');
  await runAgent(agent, ada.getPublicSSH(), (data) => signer.sign(data));
  const throughAgent = () =>
    site.connect(null, [`-oIdentityAgent=${agent}`, '-oIdentitiesOnly=no']);

  const forger = throughAgent();
  expect(await forger.exited()).toBe(255);
  expect(forger.received()).toBe('');
  await expect.poll(site.server.log).toContain('bad signature');

  signer = ada;
  await throughAgent().waitFor('Welcome back, Ada.');
});

it('offers nothing but the game', async () => {
  const site = await Site.open();
  const web = new URL(site.server.url).host;
  const refusals: [string[], string[], RegExp][] = [
    [[], ['echo', 'ran'], /offers only the game/],
    [['-T'], [], /needs a terminal/],
    [['-s'], ['sftp'], /subsystem request failed/],
    [['-W', web], [], /administratively prohibited/],
    [['-N', '-oExitOnForwardFailure=yes', '-R', `0:${web}`], [], /forwarding failed/],
  ];
  for (const [flags, command, reason] of refusals) {
    const { status, output, errors } = await site.run(site.key('Ada'), flags, command);
    expect(errors).toMatch(reason);
    expect(output).toBe('');
    expect([1, 255]).toContain(status);
  }
});

it('ends a connection when its key is removed in the web app', async () => {
  const site = await Site.open();
  const key = site.key('Ada');
  const { headers } = await site.ask('POST', 'register', { name: 'Ada', password: 'open sesame' });
  await site.ask('POST', 'account/keys', { key: readFileSync(`${key}.pub`, 'utf8') }, headers);
  const ada = site.connect(key);
  await ada.waitFor('Is this you?');
  ada.type('y');
  await ada.waitFor('Welcome, Ada.');

  await site.ask('DELETE', 'account/keys', { fingerprint: fingerprintOf(key) }, headers);
  await ada.waitFor('this key was removed');
  expect(await ada.exited()).toBe(1);
  expect(ada.isRestored()).toBe(true);
});

it('links a pasted key only when its holder says yes, and shuts it out at a ban', async () => {
  const site = await Site.open();
  const key = readFileSync(`${site.key('Ada')}.pub`, 'utf8');
  for (const name of ['Ada', 'Eve']) {
    const { headers } = await site.ask('POST', 'register', { name, password: 'open sesame' });
    await site.ask('POST', 'account/keys', { key }, headers);
  }
  const ada = site.connect(site.key('Ada'));
  await ada.waitFor('"Eve"');
  ada.type('\r');
  await ada.waitFor('"Ada"');
  ada.type('y');
  await ada.waitFor('Welcome, Ada.');

  const [node, ...command] = gridops;
  execFileSync(node, [
    ...command,
    'admin',
    'ban',
    'ada',
    '--database',
    join(site.home, 'gridops.db'),
  ]);
  await ada.waitFor('account was banned');
  await site.connect(site.key('Ada')).waitFor('has been banned');
});

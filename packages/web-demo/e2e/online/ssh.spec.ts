import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellName } from '@gridops/engine';
import { Pane } from '../../../../test/support/tmux.ts';
import { button, result } from '../player.ts';
import { expect, test, type Site } from './fixtures.ts';
import { expectNoSecretsEarly } from './secrets.ts';
import { dig, duelBegun, ownBoard, safeCells, setDuel, yourMove } from './sweeper.ts';

/** The stock client in a real terminal, apart from this machine's own keys and settings. */
function connect({ home, server }: Site, key: string): Pane {
  const options = [
    `UserKnownHostsFile=${join(home, 'known_hosts')}`,
    'StrictHostKeyChecking=accept-new',
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
  ].map((option) => `-o${option}`);
  return new Pane([
    'ssh',
    '-F/dev/null',
    `-p${server.sshPort}`,
    '-i',
    key,
    ...options,
    '127.0.0.1',
  ]);
}

test('a browser duels an SSH client, whose key was added in a browser', async ({ site, visit }) => {
  const key = join(site.home, 'bo.key');
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  const [ada, bosAccount] = await Promise.all([visit('#/lobby', 'Ada'), visit('#/account', 'Bo')]);
  await bosAccount.getByLabel('Public key').fill(readFileSync(`${key}.pub`, 'utf8'));
  await button(bosAccount, 'Add key').click();
  await expect(bosAccount.getByText(/^SHA256:/)).toBeVisible();
  await setDuel(ada);
  await button(ada, 'Post in the lobby').click();

  const bo = connect(site, key);
  try {
    await bo.waitFor('Is this you?');
    bo.type('y');
    await bo.waitFor('Welcome, Bo.');
    bo.click(await bo.find('Lobby'));
    bo.click(await bo.find('Ada'));
    await expect(ada.getByRole('timer', { name: /^Bo’s clock/ })).toBeVisible();
    await duelBegun(ada);

    // Bo opens what Ada's board proves safe, and lives only because his board is the same.
    const adaStarts = await yourMove(ada).isVisible();
    for (;;) {
      const [cell] = await safeCells(ownBoard(ada));
      if (!cell) break;
      if (adaStarts) await dig(ada, cell);
      await bo.waitFor('Your turn');
      bo.type(`/${cellName(cell)}\r`);
      await expect(yourMove(ada).or(result(ada))).toBeVisible();
      await bo.waitFor(/to move|cleared the board/);
      if (!adaStarts) await dig(ada, cell);
    }
    await expect(result(ada)).toContainText('cleared the board with more time left');
    const adaWon = /you win/i.test(await result(ada).innerText());
    await bo.waitFor(`${adaWon ? 'Ada' : 'You'} cleared the board`);
    expectNoSecretsEarly(ada, 0);
  } finally {
    bo.close();
  }

  await bosAccount.getByRole('button', { name: /^Remove the key/ }).click();
  await button(bosAccount, 'Remove key').click();
  await expect(bosAccount.getByText(/^SHA256:/)).toBeHidden();
  await bosAccount.getByRole('link', { name: 'Your profile' }).click();
  await expect(bosAccount.getByRole('table', { name: 'Recent games' })).toContainText(
    'against Ada',
  );
});

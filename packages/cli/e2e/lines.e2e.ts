import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { gridops, Pane } from '../../../test/support/tmux';

it('plays in line mode on a terminal: a fuse that burns out, another game, and Ctrl-C', async () => {
  const home = mkdtempSync(join(tmpdir(), 'gridops-lines-'));
  const [board, save] = [join(home, 'board.mbf'), join(home, 'save.json')];
  writeFileSync(board, '04 02 00 02 00 00 03 00');
  const flags = ['--plain', '--board', board, '--kits', '1', '--save', save];
  const pane = new Pane([...gridops, 'play', ...flags], { env: { GRIDOPS_HOME: home } });
  onTestFinished(async () => {
    await pane.kill();
    rmSync(home, { recursive: true });
  });

  await pane.waitFor('Bombs left: 2');
  pane.type('a1\rhalf typed');
  await pane.waitFor(/the fuse ran out[^]*Play again\?/);
  // A line that is begun before its question appears goes on where it left off.
  pane.type('y\rf a');
  await pane.waitFor(/Play again\?[^]*> f a/);
  pane.type('2\r');
  await pane.waitFor(/> f a2\s[^]*2 +F # # #/);
  pane.press('C-c');
  expect(await pane.exited()).toBe(0);
  expect(JSON.parse(readFileSync(save, 'utf8')).actions).toHaveLength(1);
});

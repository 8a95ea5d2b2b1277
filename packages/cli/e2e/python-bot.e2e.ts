import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { gridops } from '../../../test/support/tmux';

it('runs the manual’s Python bot by the manual’s command, and prints what it shows', () => {
  const page = readFileSync(new URL('../../../docs/bots.md', import.meta.url), 'utf8');
  const [, code] = /^```python\n(.*?)^```/ms.exec(page);
  const [, args, shown] = /^\$ gridops (.*?)\n(.*?)^```/ms.exec(page);
  const cwd = mkdtempSync(join(tmpdir(), 'gridops-python-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'bot.py'), code);

  const command = `${gridops.map((word) => `'${word}'`).join(' ')} ${args}`;
  expect(execSync(command, { cwd, encoding: 'utf8' })).toBe(shown);
});

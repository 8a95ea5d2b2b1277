import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { gridops } from '../../../test/support/tmux';

const page = readFileSync(new URL('../../../docs/building/bots.md', import.meta.url), 'utf8');

it.each(['bot.py', 'env.py'])(
  'runs the manual’s %s by its command, and prints what it shows',
  (name) => {
    const section = page.slice(page.indexOf(`\`${name}\``));
    const [, code] = /^```python\n(.*?)^```/ms.exec(section);
    const [, command, shown] = /^\$ (.*?)\n(.*?)^```/ms.exec(section);
    const cwd = mkdtempSync(join(tmpdir(), 'gridops-python-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    writeFileSync(join(cwd, name), code);
    const launch = `#!/bin/sh\nexec ${gridops.map((word) => `'${word}'`).join(' ')} "$@"\n`;
    writeFileSync(join(cwd, 'gridops'), launch, { mode: 0o755 });

    const env = { ...process.env, PATH: `${cwd}:${process.env.PATH}` };
    expect(execSync(command, { cwd, env, encoding: 'utf8' })).toBe(shown);
  },
);

import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { expect, it, onTestFinished } from 'vitest';
import { refusalOf } from '../scripts/node-version.js';

const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;

it('reads the range as semver does', () => {
  for (let major = 16; major <= 30; major++) {
    for (let minor = 0; minor <= 25; minor++) {
      const version = `${major}.${minor}.1`;
      expect(!refusalOf(version, range), version).toBe(semver.satisfies(version, range));
    }
  }
});

it('claims no version that a locked package rules out', () => {
  const lockfile = readFileSync('pnpm-lock.yaml', 'utf8');
  const declared = /^ {2}'?(\S+)@\S+:\n {4}resolution: .*\n {4}engines: \{node: '?([^',}]+)/gm;
  const narrower = [...lockfile.matchAll(declared)]
    .filter(([, , needed]) => !semver.subset(range, needed))
    .map(([, name]) => name);
  // These ask for Node 22, but work on 20, where CI runs them.
  expect(narrower).toEqual([
    '@axe-core/playwright',
    'content-disposition',
    'cookie',
    'hashery',
    'hookified',
    'qified',
  ]);
});

it('refuses another version in one line, before it installs anything', () => {
  const clone = mkdtempSync(join(tmpdir(), 'gridops-setup-'));
  onTestFinished(() => rmSync(clone, { recursive: true }));
  const files = ['package.json', 'scripts'];
  for (const file of files) cpSync(file, join(clone, file), { recursive: true });

  const asOldNode = `Object.defineProperty(process.versions, 'node', { value: '22.11.0' });
    import('./scripts/start.js');`;
  expect(
    spawnSync(process.execPath, ['-e', asOldNode], { cwd: clone, encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stderr: 'gridops: Node 22.11.0 is not supported. Use Node 20.19+, 22.13+ or 24+.\n',
  });
  expect(readdirSync(clone).sort()).toEqual(files);
});

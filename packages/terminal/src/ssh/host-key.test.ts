import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadHostKey } from './host-key';

function keyFile(...folders: string[]): string {
  const home = mkdtempSync(join(tmpdir(), 'gridops-key-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  return join(home, ...folders, 'key');
}

it('makes one key, even for servers that start at once', async () => {
  const file = keyFile('new', 'folder');
  const [first, second] = await Promise.all([loadHostKey(file), loadHostKey(file)]);
  expect(second).toEqual(first);
  expect(await loadHostKey(file)).toEqual(first);
  expect(readdirSync(dirname(file))).toEqual(['key']);
});

it.skipIf(process.platform === 'win32')('lets only its owner read the key', async () => {
  const file = keyFile();
  await loadHostKey(file);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it.each(['', 'half a key'])('names a file that holds %j, and leaves it', async (content) => {
  const file = keyFile();
  writeFileSync(file, content);
  await expect(loadHostKey(file)).rejects.toThrow(`${file}: it is not an unencrypted private key`);
  expect(readFileSync(file, 'utf8')).toBe(content);
});

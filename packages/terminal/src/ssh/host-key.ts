import { randomUUID } from 'node:crypto';
import { chmod, link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { describeKey } from '@gridops/server';
import ssh2, { type ParsedKey } from 'ssh2';
import { causeOf } from '../error-cause';

export interface HostKey {
  /** The private key, in OpenSSH's format. */
  readonly text: string;
  readonly fingerprint: string;
}

/** A new Ed25519 private key. About one in 300 that ssh2 makes, it cannot read back. */
export function generateKey(): string {
  for (;;) {
    const { private: text } = ssh2.utils.generateKeyPairSync('ed25519');
    if (!(ssh2.utils.parseKey(text) instanceof Error)) return text;
  }
}

const hasCode = (error: unknown, code: string): boolean =>
  (error as NodeJS.ErrnoException).code === code;

/** The key appears whole or not at all, and of two servers that start at once, the first wins. */
async function create(file: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomUUID()}`;
  try {
    await writeFile(draft, generateKey(), { mode: 0o600, flush: true });
    await link(draft, file);
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

async function readOrCreate(file: string): Promise<string> {
  try {
    // A key restored from a backup may have lost its mode. One on a read-only mount keeps what it has.
    await chmod(file, 0o600);
  } catch (error) {
    if (hasCode(error, 'ENOENT')) await create(file);
  }
  return readFile(file, 'utf8');
}

/** The server's key, which is made on first start. One that cannot be used is never replaced. */
export async function loadHostKey(file: string): Promise<HostKey> {
  try {
    const text = await readOrCreate(file);
    const key = ssh2.utils.parseKey(text) as ParsedKey | Error | undefined;
    if (key instanceof Error || !key?.isPrivateKey()) {
      throw new Error(
        'it is not an unencrypted private key. Restore it, or delete it for a new one',
      );
    }
    return { text, fingerprint: describeKey(key.getPublicSSH()).fingerprint };
  } catch (error) {
    throw new Error(`Cannot use the SSH host key ${file}: ${causeOf(error)}.`, { cause: error });
  }
}

import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

const bin = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

/** A folder that lasts as long as the test file. The command runs in it, and keeps its data there. */
export const scratch = mkdtempSync(join(tmpdir(), 'gridops-cli-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

type Environment = Record<string, string>;

/** Starts the built command. Arguments in a string are parted at its spaces. */
export function start(
  args: string | string[],
  env: Environment = {},
): ChildProcessWithoutNullStreams {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const child = spawn(process.execPath, [bin, ...words], {
    cwd: scratch,
    env: { PATH: process.env.PATH, GRIDOPS_HOME: join(scratch, 'home'), ...env },
  });
  // A command may finish without reading all that it is sent.
  child.stdin.on('error', () => undefined);
  return child;
}

export async function finish(child: ChildProcessWithoutNullStreams) {
  const [bytes, errors, [status]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: status as number, bytes, output: bytes.toString(), errors };
}

/** Runs the built command to its end. */
export function gridops(
  args: string | string[],
  input: string | Buffer = '',
  env: Environment = {},
) {
  const child = start(args, env);
  child.stdin.end(input);
  return finish(child);
}

export const jsonLines = (output: string) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

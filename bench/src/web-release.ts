import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The commit of the release that the web app is measured beside. */
const release = 'f4832eb';
const repository = fileURLToPath(new URL('../..', import.meta.url));

/** Builds the release's web app in a temporary folder. `RELEASE_DIST` names one that is already built. */
export function buildRelease(): { dist: string; remove: () => void } {
  const built = process.env.RELEASE_DIST;
  if (built) return { dist: built, remove: () => undefined };

  const folder = mkdtempSync(join(tmpdir(), 'gridops-release-'));
  const remove = (): void => rmSync(folder, { recursive: true });
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, args, { cwd: folder });
  const pnpm = [
    join(repository, 'node_modules/pnpm/bin/pnpm.cjs'),
    '--filter',
    '@gridops/web-demo...',
  ];
  try {
    run('git', '-C', repository, 'archive', '--output', join(folder, 'source.tar'), release);
    run('tar', '-xf', 'source.tar');
    run(
      process.execPath,
      ...pnpm,
      'install',
      '--frozen-lockfile',
      '--ignore-scripts',
      '--prod=false',
    );
    run(process.execPath, pnpm[0], '--filter', '@gridops/web-demo', 'build');
  } catch (error) {
    remove();
    throw error;
  }
  return { dist: join(folder, 'packages/web-demo/dist'), remove };
}

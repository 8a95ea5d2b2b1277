// Installs and builds, each only if its inputs have changed. Needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(root, path));
const notSource = /^(node_modules|dist|test|e2e|test-results)$|\.test\.tsx?$/;

function sourcesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !notSource.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesUnder(path) : [path];
    });
}

function runIfStale({ name, command, inputs, outputs }) {
  const hash = createHash('sha256');
  for (const path of inputs) hash.update(path).update(read(path));
  const digest = hash.digest('hex');
  const stamp = join('node_modules', `.gridops-${name}`);
  const present = [stamp, ...outputs].every((path) => existsSync(join(root, path)));
  if (present && read(stamp).toString() === digest) return;

  console.error(`gridops: running the ${name} step`);
  // Standard input and output belong to the game that may follow.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error(`gridops: the ${name} step failed: ${command}`);
    process.exit(1);
  }
  writeFileSync(join(root, stamp), digest);
}

const pnpm = `npx --yes pnpm@${JSON.parse(read('package.json')).devDependencies.pnpm}`;

runIfStale({
  name: 'install',
  command: `${pnpm} install --frozen-lockfile --prod=false`,
  inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  outputs: ['packages/cli/node_modules'],
});
runIfStale({
  name: 'build',
  command: `${pnpm} run build`,
  inputs: ['pnpm-lock.yaml', 'tsconfig.base.json', ...sourcesUnder('packages')],
  outputs: ['packages/engine/dist/index.js', 'packages/cli/dist/bin.js'],
});

// Installs and builds, each only if its inputs have changed. Needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { refusalOf } from './node-version.js';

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

function stop(reason) {
  console.error(`gridops: ${reason}`);
  process.exit(1);
}

function runIfStale({ name, command, system = '', inputs, outputs }) {
  const hash = createHash('sha256').update(system);
  for (const path of inputs) hash.update(path).update(read(path));
  const digest = hash.digest('hex');
  const stamp = join('node_modules', `.gridops-${name}`);
  const present = [stamp, ...outputs].every((path) => existsSync(join(root, path)));
  if (present && read(stamp).toString() === digest) return;

  console.error(`gridops: running the ${name} step`);
  // Standard input and output belong to the game that may follow.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) stop(`the ${name} step failed: ${command}`);
  writeFileSync(join(root, stamp), digest);
}

const { engines, devDependencies } = JSON.parse(read('package.json'));
const pnpm = `npx --yes pnpm@${devDependencies.pnpm}`;

// On another version, pnpm leaves out the bundler's binary without a word.
const refusal = refusalOf(process.versions.node, engines.node);
if (refusal) stop(refusal);

runIfStale({
  name: 'install',
  command: `${pnpm} install --frozen-lockfile --prod=false`,
  // These decide which prebuilt binaries are installed.
  system: [process.version, process.platform, process.arch].join(' '),
  inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  outputs: ['packages/cli/node_modules'],
});
runIfStale({
  name: 'build',
  command: `${pnpm} run build`,
  inputs: [
    'pnpm-lock.yaml',
    'tsconfig.base.json',
    'source-aliases.ts',
    ...sourcesUnder('packages'),
  ],
  outputs: [
    'packages/engine/dist/index.js',
    'packages/board/dist/gridops-game.js',
    'packages/cli/dist/bin.js',
  ],
});

import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import {
  battleship,
  minesweeper,
  orThrow,
  placeFleet,
  placeMines,
  setups,
  startMatch,
} from '@gridops/engine';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { serve } from './support/serving';
import { manifest } from '../packages/engine/scripts/entries.js';
import { newPage } from './chromium';
import { compilations, consumer, strictOptions } from './consumer';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'gridops-packaging-'));
const tool = (name: string) => join(root, 'node_modules/.bin', name);
const { build } = createRequire(join(root, 'bench/package.json'))('esbuild');

async function run(cwd: string, [program, ...args]: string[], input = ''): Promise<string> {
  // Vitest's NODE_ENV would reach the build that npm runs, and make it a development one.
  const env = { ...process.env, NODE_ENV: undefined, GRIDOPS_HOME: cwd };
  // pnpm calls itself by name to build what it takes from git.
  if (program === tool('pnpm')) env.PATH = `${tool('')}${delimiter}${env.PATH}`;
  const running = promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 });
  running.child.stdin.on('error', () => undefined).end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

const tarball = (name: string) =>
  join(
    scratch,
    readdirSync(scratch).find((file) => file.startsWith(`gridops-${name}-`)),
  );

/** The working tree as a repository of its own, so that what is tested need not be committed. */
async function commitWorkingTree(): Promise<string> {
  const repository = join(scratch, 'repository.git');
  const author = ['-c', 'user.name=Gridops', '-c', 'user.email=test@gridops.invalid'];
  const git = ['git', ...author, '--git-dir', repository, '--work-tree', root];
  await run(scratch, ['git', 'init', '--bare', repository]);
  await run(root, [...git, 'add', '--all']);
  await run(root, [
    ...git,
    'commit',
    '--no-gpg-sign',
    '--no-verify',
    '--allow-empty',
    '--message',
    'Snapshot',
  ]);
  return `git+${pathToFileURL(repository)}`;
}

beforeAll(async () => {
  for (const name of ['cli', 'engine', 'board']) {
    await run(join(root, 'packages', name), [tool('pnpm'), 'pack', '--pack-destination', scratch]);
  }
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe('the tarballs', () => {
  it.each(['engine', 'board', 'cli'])('pass publint: %s', async (name) => {
    expect(await run(scratch, [tool('publint'), '--strict', tarball(name)])).toContain('All good');
  });

  it('pass attw', async () => {
    const verdict = await run(scratch, [tool('attw'), tarball('engine')]);
    expect(verdict).toContain('No problems found');
  });

  it('pass attw: the board, which has no CommonJS', async () => {
    const verdict = await run(scratch, [tool('attw'), '--profile', 'esm-only', tarball('board')]);
    expect(verdict).toMatch(/bundler.*🟢/);
  });
});

const { record } = orThrow(startMatch(setups.beginner, 'packed'));
const usesEveryEntry = `
  const record = ${JSON.stringify(record)};
  console.log(JSON.stringify([
    engine.orThrow(engine.placeMines(mines.presets.beginner, 'packed', { row: 0, column: 0 })),
    engine.orThrow(ships.placeFleet(engine.battleship.presets.sonar, 'packed')),
    mines.orThrow(mines.probabilities({ mines: 1, rows: [[null, 1, null]] })).cells,
    engine.orThrow(engine.fromShareCode(engine.orThrow(engine.toShareCode(record)))),
  ]));`;
const entries = { engine: '', mines: '/minesweeper', ships: '/battleship' };
const app = (load: (name: string, specifier: string) => string) =>
  Object.entries(entries)
    .map(([name, entry]) => load(name, `'@gridops/engine${entry}'`))
    .join('\n') + usesEveryEntry;
const moduleApp = app((name, from) => `import * as ${name} from ${from};`);
const shots = Array.from({ length: 30 }, (_, n) => `${'AB'[n % 2]}${1 + (n >> 1)}`).join('\n');

const expected = [
  orThrow(placeMines(minesweeper.presets.beginner, 'packed', { row: 0, column: 0 })),
  orThrow(placeFleet(battleship.presets.sonar, 'packed')),
  [[0.5, null, 0.5]],
  record,
];

describe.each([
  ['tarballs', async () => ['engine', 'board', 'cli'].map(tarball)],
  ['git', async () => [await commitWorkingTree()]],
])('installed by npm from %s', (source, packages) => {
  const folder = join(scratch, source);
  const gridops = join(folder, 'node_modules/.bin/gridops');
  const outputOf = async (file: string) =>
    // As in Jest, `require` may not load an ES module.
    JSON.parse(await run(folder, [process.execPath, '--no-experimental-require-module', file]));

  beforeAll(async () => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'app.mjs'), moduleApp);
    writeFileSync(
      join(folder, 'app.cjs'),
      app((name, from) => `const ${name} = require(${from});`),
    );
    await run(folder, ['npm', 'install', '--prefix', '.', '--no-audit', ...(await packages())]);
  }, 900_000);

  it.each(['app.mjs', 'app.cjs'])('gives the engine to %s', async (file) => {
    expect(await outputOf(file)).toEqual(expected);
  });

  it('gives the engine to a bundler that builds for a browser', async () => {
    const outfile = join(scratch, `${source}-bundle.js`);
    await build({
      entryPoints: [join(folder, 'app.mjs')],
      bundle: true,
      platform: 'browser',
      outfile,
    });
    expect(await outputOf(outfile)).toEqual(expected);
  });

  it('gives the engine to a browser with no bundler, through an import map', async () => {
    const page = await newPage();
    await page.route('**/*', (route) =>
      route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
    );
    const imports = Object.fromEntries(
      Object.entries(manifest.exports)
        .filter(([, files]) => files.import)
        .map(([subpath, files]) => [
          manifest.name + subpath.slice(1),
          `/node_modules/${manifest.name}/${files.import}`,
        ]),
    );
    writeFileSync(
      join(folder, 'index.html'),
      `<script type="importmap">${JSON.stringify({ imports })}</script>
      <script type="module" src="app.mjs"></script>`,
    );
    const said = [];
    page.on('console', (message) => said.push(message.text()));
    page.on('pageerror', (error) => said.push(error.message));
    await page.goto('http://localhost/index.html');
    expect(said).toEqual([JSON.stringify(expected)]);
  });

  it('gives the board to a server, where it does nothing', async () => {
    writeFileSync(
      join(folder, 'board.mjs'),
      `const before = Object.keys(globalThis);
      await import('@gridops/board/element');
      const board = await import('@gridops/board');
      const added = Object.keys(globalThis).filter((name) => !before.includes(name));
      console.log(JSON.stringify([Object.keys(board), added]));`,
    );
    expect(await outputOf('board.mjs')).toEqual([['createBoard'], []]);
  });

  it.each(['engine', 'board'])('ships the licence of each package bundled into the %s', (own) => {
    const file = join(folder, `node_modules/@gridops/${own}/dist/THIRD-PARTY-NOTICES.txt`);
    const notices = readFileSync(file, 'utf8');
    for (const name of Object.keys(manifest.dependencies)) {
      expect(notices).toMatch(new RegExp(`== ${name} ==[^=]+Copyright[^=]+Permission is`));
    }
  });

  it.each(compilations)(
    'gives its types to $file under $moduleResolution resolution',
    async ({ file, ...modules }) => {
      const compilerOptions = { ...strictOptions, ...modules };
      writeFileSync(join(folder, file), consumer);
      writeFileSync(
        join(folder, 'tsconfig.json'),
        JSON.stringify({ compilerOptions, files: [file] }),
      );
      expect(await run(folder, [tool('tsc')])).toBe('');
    },
  );

  it('plays a game, and keeps its score', async () => {
    const transcript = await run(folder, [gridops, 'play', 'salvo', '--name', 'Ada'], shots);
    expect(transcript).toContain('This game ranks 1 of 1.');
  });

  it('serves the web app', async () => {
    const server = await serve([gridops], folder);
    onTestFinished(() => server.stop());
    expect((await fetch(`${server.url}/health`)).status).toBe(200);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(server.url)).text());
    const response = await fetch(new URL(script, server.url));
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(await response.text()).toContain('Minesweeper');
  });
});

describe('installed by pnpm from git', () => {
  /** Adds a package to a new project, consenting to its build as the guide says. */
  async function add(name: string, fragment = ''): Promise<string> {
    const folder = join(scratch, `pnpm-${name}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    const command = [tool('pnpm'), 'add', (await commitWorkingTree()) + fragment];
    const refusal = await run(folder, command).catch(({ message }) => message);
    const [consent] = /^onlyBuiltDependencies:\n.+/m.exec(refusal);
    writeFileSync(join(folder, 'pnpm-workspace.yaml'), consent);
    await run(folder, command);
    return folder;
  }

  it('gives the command', async () => {
    const folder = await add('command');
    const play = [join(folder, 'node_modules/.bin/gridops'), 'play', 'salvo', '--name', 'Ada'];
    expect(await run(folder, play, shots)).toContain('This game ranks 1 of 1.');
  }, 900_000);

  it('gives the engine', async () => {
    const folder = await add('engine', '#path:packages/engine');
    writeFileSync(join(folder, 'app.mjs'), moduleApp);
    expect(JSON.parse(await run(folder, [process.execPath, 'app.mjs']))).toEqual(expected);
  }, 900_000);
});

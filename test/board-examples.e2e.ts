// Plays each example in docs/building/board.md, and the README's, on the packed board in a page opened from disk.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { presets } from '@gridops/engine/minesweeper';
import { expect as expectPage } from '@playwright/test';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { stopGameTime } from '../packages/web-demo/e2e/clock';
import { watchConsole } from '../packages/web-demo/e2e/fixtures';
import { button, cellIn, labels, liveWires, survey } from '../packages/web-demo/e2e/player';
import { newPage } from './chromium';
import { makeProject } from './examples';

const blocksIn = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(html|tsx|vue)\r?\n(.*?)^```/gms)].map(
    ([, language, code]) => ({ language, code }),
  );

const manual = blocksIn('docs/building/board.md');
const blockWith = (words: string) => manual.find(({ code }) => code.includes(words));

const project = makeProject();
const installed = join(project, 'node_modules/@gridops/board');
const first = { row: 4, column: 4 };

beforeAll(() => {
  const pack = ['pack', '--ignore-scripts', '--silent', resolve('packages/board')];
  const tarball = execFileSync('npm', pack, { cwd: project, encoding: 'utf8' }).trim();
  // The link to the package's folder gives way to what was packed.
  rmSync(installed);
  mkdirSync(installed);
  execFileSync('tar', ['-xzf', tarball, '--strip-components=1', '-C', installed], { cwd: project });
  copyFileSync(join(installed, 'dist/gridops-game.js'), join(project, 'gridops-game.js'));
  symlinkSync(resolve('node_modules/vue'), join(project, 'node_modules/vue'), 'junction');
});
afterAll(() => rmSync(project, { recursive: true }));

const mounts = {
  tsx: `import { createElement, StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(createElement(StrictMode, {}, createElement(Example)));`,
  vue: `import { createApp } from 'vue';
    createApp(Example).mount('main');`,
};

/** Builds a component or a script as a reader's Vite would, and gives the markup that runs it. */
async function bundle(language: string, code: string): Promise<string> {
  const entry = join(project, 'main.js');
  writeFileSync(join(project, `example.${language}`), code);
  const mounted = `import Example from './example.${language}';\n${mounts[language]}`;
  writeFileSync(entry, language === 'js' ? code : mounted);
  const isCustomElement = (tag: string) => tag === 'gridops-game';
  await build({
    root: project,
    logLevel: 'error',
    plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
    build: {
      rolldownOptions: { input: entry, output: { format: 'iife', entryFileNames: 'app.js' } },
    },
  });
  return '<main></main><script src="dist/app.js"></script>';
}

async function open(markup: string) {
  const [page, file] = [await newPage(), join(project, 'index.html')];
  const errors = watchConsole(page);
  await stopGameTime(page);
  writeFileSync(file, `<!doctype html>${markup}`);
  await page.goto(pathToFileURL(file).href);
  return { page, errors };
}

test.each(manual.filter(({ code }) => code.includes('<output>')))(
  'example %$, in $language, is played to a win',
  async ({ language, code }) => {
    const { page, errors } = await open(language === 'html' ? code : await bundle(language, code));
    await expectPage(page.locator('output')).toHaveText('Playing');
    for (const cell of survey(presets.beginner, 'a', first).clearing)
      await cellIn(page, cell).click();
    await expectPage(page.locator('output')).toHaveText('You won');
    expect(errors).toEqual([]);
  },
);

test('in the example of a board alone, a struck bomb is defused', async () => {
  const { page, errors } = await open(await bundle('tsx', blockWith('onDefuse').code));
  const [bomb] = survey(presets.beginner, 'a', first).bombs;
  // The example stamps its moves with the date.
  await page.evaluate(() => void (Date.now = () => 0));
  await cellIn(page, first).click();
  await cellIn(page, bomb).click();
  await expectPage(cellIn(page, bomb)).toHaveAttribute('aria-label', /struck bomb/);
  const [clicked, ...typed] = await liveWires(page);
  await button(page, `Cut wire ${clicked}`).click();
  for (const wire of typed) await page.keyboard.press(String(wire));
  await expectPage(cellIn(page, bomb)).toHaveAccessibleName(/defused/);
  await expectPage(cellIn(page, bomb)).toBeFocused();
  expect(errors).toEqual([]);
});

test('three lines keep a game over a reload', async () => {
  const { page, errors } = await open(blockWith('localStorage').code);
  const [, ...rest] = survey(presets.beginner, 'a', first).clearing;
  await cellIn(page, first).click();
  const before = await labels(page);
  await page.reload();
  await expect.poll(() => labels(page)).toEqual(before);
  for (const cell of rest) await cellIn(page, cell).click();
  await page.reload();
  await expectPage(button(page, 'New game')).toHaveAttribute('data-mood', 'won');
  expect(errors).toEqual([]);
});

test('the hexagonal game is won by its hints', async () => {
  const [{ code }] = blocksIn('docs/building/custom-games.md');
  const [, script] = /<script type="module">(.*)<\/script>/s.exec(code);
  const { page, errors } = await open(`<button>Hint</button>${await bundle('js', script)}`);
  await expectPage(page.locator('.hexagons')).toBeVisible();
  while ((await page.getByRole('grid').getAttribute('aria-readonly')) === 'false') {
    await button(page, 'Hint').click();
    await page.locator('.marker.pointed').first().click({ force: true });
  }
  expect((await labels(page)).filter((label) => /flag$/.test(label))).toHaveLength(12);
  expect(errors).toEqual([]);
});

test('the README’s one line is a game', async () => {
  const { page, errors } = await open(blocksIn('README.md')[0].code);
  await cellIn(page, first).click();
  await expectPage(cellIn(page, first)).not.toHaveAccessibleName(/covered/);
  expect(errors).toEqual([]);
});

test.each([
  ['index.js', 32_000],
  ['gridops-game.js', 140_000],
])('%s is at most %i bytes gzipped', (file, most) => {
  expect(gzipSync(readFileSync(join(installed, 'dist', file))).length).toBeLessThanOrEqual(most);
});

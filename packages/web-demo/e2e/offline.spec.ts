import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { buildServiceWorker } from '../service-worker.config.ts';
import { cachedPaths, playWithNoNetwork, whenKept } from './offline.ts';
import { button, cellIn, labels } from './player.ts';
import { hostStatically } from './static-host.ts';

test.use({ serviceWorkers: 'allow' });

let folder: string;
let host: Awaited<ReturnType<typeof hostStatically>>;

test.beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'gridops-host-'));
  cpSync(fileURLToPath(new URL('../dist', import.meta.url)), folder, { recursive: true });
  host = await hostStatically(folder);
});

test.afterEach(() => {
  host.close();
  rmSync(folder, { recursive: true });
});

/** Replaces the hosted app with one whose scripts all have new names, as a release's would. */
async function release(): Promise<void> {
  const assets = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (text: string): string =>
    assets.reduce((changed, name) => changed.replaceAll(name, `next-${name}`), text);
  for (const path of ['index.html', ...assets.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, path), 'utf8');
    rmSync(join(folder, path));
    writeFileSync(join(folder, renamed(path)), renamed(text));
  }
  await buildServiceWorker(folder);
}

const script = (page: Page) => page.locator('script[src]');

test('the app can be installed from under a path', async ({ page, context }) => {
  await page.goto(host.url);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.url, host.url]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser keeps no profile.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(manifest.icons).toHaveLength(3);
  for (const { url } of manifest.icons ?? []) await expect(await page.request.get(url)).toBeOK();
});

test('after one visit to a static host, the app plays with no network', async ({ page }) => {
  await page.goto(host.url);
  await whenKept(page);
  host.close();
  await playWithNoNetwork(page, `${host.url}?from=elsewhere`);
  await page.getByRole('link', { name: 'Duel' }).click();
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(page.getByText('cannot be reached')).toHaveCount(0);
});

test('a new version interrupts no game and strands no tab', async ({ page, context }) => {
  await page.goto(`${host.url}#/play/expert`);
  await whenKept(page);
  await expect(button(page, 'Reload for the new version')).toHaveCount(0);
  await cellIn(page, { row: 4, column: 4 }).click();
  const field = await labels(page);

  await release();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, 'Reload for the new version')).toBeVisible();
  const newer = await context.newPage();
  await newer.goto(`${host.url}#/play/beginner`);
  await expect(script(newer)).toHaveAttribute('src', /next-/);

  // The host no longer has the first tab's solver, nor its pages.
  await expect(script(page)).not.toHaveAttribute('src', /next-/);
  expect(await labels(page)).toEqual(field);
  await button(page, 'Hint').click();
  await expect(page.locator('.instructions')).toContainText(/safe|bomb|risk/);
  await expect(page.getByText(/Unranked/i).first()).toBeVisible();
  await button(page, 'Colours').click();
  await expect(page.getByRole('radio', { name: 'Night watch' })).toBeVisible();

  await Promise.all([page.goto('about:blank'), newer.close()]);
  await page.goto(`${host.url}#/play/expert`);
  await expect.poll(() => labels(page)).toEqual(field);
  const earlier = async () =>
    (await cachedPaths(page)).filter((path) => /\/(?!next-)[^/]*\.js$/.test(path));
  await expect.poll(earlier).toEqual([]);
});

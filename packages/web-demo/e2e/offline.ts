import { expect, type Page } from '@playwright/test';
import { button, cellIn } from './player.ts';

/** Waits until the service worker has all the app's files. */
export async function whenKept(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

export const cachedPaths = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

/** Opens the app afresh, and uses the solver and pages that the first visit did not load. */
export async function playWithNoNetwork(page: Page, address: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
  await page.goto('about:blank');
  await page.goto(`${address}#/play/expert?no-guess`);
  await page.getByRole('gridcell', { name: /start here/ }).click();
  await button(page, 'Hint').click();
  await expect(page.locator('.instructions')).toContainText(/[A-Z]+\d+/);
  await page.goto(`${address}#/play/salvo`);
  await cellIn(page, { row: 0, column: 0 }).click();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Recent games' }).click();
  await expect(page.getByRole('link', { name: /^Salvo.*Resume/ })).toBeVisible();

  const paths = await cachedPaths(page);
  expect(paths).toContainEqual(expect.stringContaining('solver.worker'));
  expect(paths).not.toContainEqual(expect.stringContaining('/api/'));
}

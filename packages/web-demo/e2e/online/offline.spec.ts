import { playWithNoNetwork, whenKept } from '../offline.ts';
import { cellIn } from '../player.ts';
import { bar, expect, test } from './fixtures.ts';

test.use({ serviceWorkers: 'allow' });

for (const name of [undefined, 'Ada']) {
  test(`after one visit to a server, ${name ? 'a member' : 'a guest'} plays without it`, async ({
    site,
    visit,
  }) => {
    site.expectedErrors.push(/Failed to load resource|WebSocket|fetching the script/);
    const page = await visit('./', name);
    await whenKept(page);
    const address = page.url();
    const worker = await page.request.get('service-worker.js');
    expect(worker.headers()['cache-control']).toBe('no-cache');

    await site.crash();
    await page.reload();
    await cellIn(page, { row: 4, column: 4 }).click();
    await expect(page.getByRole('gridcell', { name: /E5, empty/ })).toBeVisible();
    await expect(bar(page)).toContainText(name ? 'No connection' : 'cannot be reached');
    await playWithNoNetwork(page, address);
  });
}

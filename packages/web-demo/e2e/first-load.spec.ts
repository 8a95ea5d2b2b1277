import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures.ts';

test('the first load is within 175 kB of gzipped script', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  await expect(page.getByRole('link', { name: 'Duel' })).toBeVisible();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(175_000);
});

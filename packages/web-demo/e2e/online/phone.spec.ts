import { expect, test } from './fixtures.ts';

test('the header keeps to two rows on a phone, for a guest and for a long name', async ({
  visit,
}) => {
  for (const name of [undefined, 'Wilhelmina Worthington']) {
    const page = await visit('#/', name);
    const header = page.getByRole('banner');
    const account = header.getByText(name ?? 'Log in');
    await expect(account).toBeVisible();
    for (const width of [320, 360, 375, 414, 480]) {
      await page.setViewportSize({ width, height: 667 });
      const brand = await header.getByRole('link', { name: 'Gridops' }).boundingBox();
      const mute = await header.getByRole('button', { name: 'Mute' }).boundingBox();
      expect(mute.x, `at ${width}`).toBeGreaterThanOrEqual(brand.x + brand.width);
      await expect(account).toBeInViewport({ ratio: 1 });
    }
  }
});

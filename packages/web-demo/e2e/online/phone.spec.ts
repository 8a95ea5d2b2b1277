import type { Page } from '@playwright/test';
import { button } from '../player.ts';
import { bar, expect, test } from './fixtures.ts';
import { choose, resign } from './sweeper.ts';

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

/** The texts with a long name in them that run out of their card or the window, unless they are clipped. */
const overflowing = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const { textContent, parentElement } = texts.currentNode;
      if (!/[WM]{24}/.test(textContent) || !parentElement.checkVisibility()) continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const isClipped = getComputedStyle(parentElement).overflowX !== 'visible';
      const box = (isClipped ? parentElement : range).getBoundingClientRect();
      const frame = (
        parentElement.closest('.card, dialog') ?? document.body
      ).getBoundingClientRect();
      const fits =
        box.left >= Math.max(frame.left, 0) - 1 &&
        box.right <= Math.min(frame.right, innerWidth) + 1;
      if (!fits && !parentElement.closest('.visually-hidden')) found.push(textContent);
    }
    return document.documentElement.scrollWidth > innerWidth ? [...found, 'the page'] : found;
  });

for (const game of ['Duel', 'Classic']) {
  test(`names of 24 letters fit a phone through a game of ${game}, and Rematch is in view`, async ({
    visit,
  }) => {
    const names = ['W'.repeat(24), 'M'.repeat(24)];
    const pages = await Promise.all([...names, undefined].map((name) => visit('#/lobby', name)));
    const [host, other, onlooker] = pages;
    const expectToFit = async () => {
      for (const page of pages) expect.soft(await overflowing(page), page.url()).toEqual([]);
    };
    for (const page of pages) await page.setViewportSize({ width: 375, height: 667 });
    await choose(host, game);
    await button(host, 'Post in the lobby').click();
    await button(other, 'Join').waitFor();
    await expectToFit();
    await other.goto(host.url());
    await other.getByText('You are challenged').waitFor();
    await expectToFit();
    await onlooker.goto(host.url());
    await button(other, 'Join').click();
    if (game === 'Classic')
      for (const page of [host, other]) await button(page, 'Set sail').click();
    await button(host, 'Resign').waitFor();
    await expectToFit();
    await resign(host);
    for (const page of [host, other])
      await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 0.99 });
    await expectToFit();
    await button(host, 'Rematch').click();
    await bar(other).getByText('offers a rematch').waitFor();
    await expectToFit();
    await button(other, 'Review').click();
    await other.getByRole('region', { name: 'Review' }).waitFor();
    for (const [address, text] of [
      ['#/history', 'Review'],
      [`#/player?name=${names[1]}`, names[0]],
      ['#/account', 'ssh -p'],
    ]) {
      await host.goto(address);
      await host.getByRole('main').getByText(text).first().waitFor();
      await expectToFit();
    }
  });
}

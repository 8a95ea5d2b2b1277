import type { Page } from '@playwright/test';

// A busy machine can take any time over a step, so no test races a fuse, a long press or a notice.

/** Opens a game with the page's timers stopped. `page.clock` moves them on. */
export async function openWithClockStopped(page: Page, address: string): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.goto(address);
  await page.getByRole('grid').waitFor();
  // Later than any test may last, since the clock cannot be set back.
  await page.clock.pauseAt(600_000);
}

/** Stops the time of local games, but leaves timers running, which the accessibility check needs. */
export async function stopGameTime(page: Page): Promise<void> {
  await page.addInitScript(() => {
    performance.now = () => 0;
  });
}

/** Keeps each notice that the page shows from now on, since it stays for only a few seconds. */
export async function watchNotices(page: Page): Promise<() => Promise<string>> {
  const seen = await page.evaluateHandle(() => {
    const texts = new Set<string>();
    new MutationObserver(() => {
      const notice = document.querySelector('.notice');
      if (notice) texts.add(notice.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  return () => seen.evaluate((texts) => [...texts].join('\n'));
}

import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { hostStatically } from './static-host.ts';

/** Tests of the built app as static files. Each fails on any console error or uncaught exception. */
export const test = base.extend<{ cleanConsole: undefined }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await hostStatically(fileURLToPath(new URL('../dist', import.meta.url)));
      await use(host.url);
      host.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  cleanConsole: [
    async ({ page }, use) => {
      const errors = watchConsole(page);
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Collects a page's console errors and uncaught exceptions as they happen. */
export function watchConsole(page: Page): string[] {
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  return errors;
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect
    .soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`))
    .toEqual([]);
}

export { expect };

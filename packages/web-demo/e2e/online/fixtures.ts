import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  test as base,
  expect,
  type BrowserContext,
  type Locator,
  type Page,
} from '@playwright/test';
import { serve, type Serving } from '../../../../test/support/serving.ts';
import { gridops } from '../../../../test/support/tmux.ts';
import { expectAccessible, watchConsole } from '../fixtures.ts';
import { button } from '../player.ts';
import { Relay } from './relay.ts';

export const password = 'correct horse battery';

/** The built `gridops serve` with an empty database, and the browsers that visit it. */
export class Site {
  readonly home = mkdtempSync(join(tmpdir(), 'gridops-online-'));
  readonly link = new Relay();
  /** The console errors that a test brings about: Chromium logs each refused or failed request. */
  readonly expectedErrors: RegExp[] = [];
  server: Serving;

  async start(): Promise<void> {
    this.server = await serve(gridops, this.home);
    this.link.target = Number(new URL(this.server.url).port);
  }

  async crash(): Promise<void> {
    // Another test's server may be given the port that this one leaves.
    this.link.target = null;
    await this.server.stop('SIGKILL');
  }
}

/** Opens an address in a new browser: as a guest, or with a new account if a name is given. */
type Visit = (address: string, name?: string) => Promise<Page>;

const received = new WeakMap<Page, string[]>();

/** The text of each socket frame that a page has received so far. */
export const framesOf = (page: Page): string[] => [...(received.get(page) ?? [])];

/** Tests against a server of their own. Each fails on an unexpected console error in any browser. */
export const test = base.extend<{ site: Site; visit: Visit }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    // Up to three browsers and a server share the machine.
    base.slow();
    const site = new Site();
    await site.start();
    await use(site);
    site.link.close();
    await site.server.stop('SIGKILL');
    rmSync(site.home, { recursive: true, force: true });
  },
  visit: async ({ browser, site }, use) => {
    const baseURL = await site.link.listen();
    const contexts: BrowserContext[] = [];
    const consoles: string[][] = [];
    await use(async (address, name) => {
      const context = await browser.newContext({ baseURL });
      contexts.push(context);
      if (name)
        await expect(
          await context.request.post('api/register', { data: { name, password } }),
        ).toBeOK();
      const page = await context.newPage();
      const frames: string[] = [];
      received.set(page, frames);
      consoles.push(watchConsole(page));
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
      );
      await page.goto(address);
      return page;
    });
    const errors = consoles.flat();
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors.filter((error) => !site.expectedErrors.some((kind) => kind.test(error)))).toEqual(
      [],
    );
  },
});

/** Fills in and sends the open form to log in or register. */
export async function sendForm(
  page: Page,
  action: string,
  name: string,
  secret: string,
): Promise<void> {
  const form = page.getByRole('dialog');
  await form.getByLabel('Name').fill(name);
  await form.getByLabel('Password').fill(secret);
  await form.getByRole('button', { name: action, exact: true }).click();
}

/** The bar at the bottom of every page. */
export const bar = (page: Page): Locator => page.getByRole('complementary', { name: 'Activity' });

export async function expectAccessibleInEveryTheme(page: Page): Promise<void> {
  for (const name of ['Night watch', 'Classic grey', 'High contrast', 'Day chart']) {
    await button(page, 'Colours').click();
    await page.getByRole('radio', { name }).check();
    await page.keyboard.press('Escape');
    await expectAccessible(page);
  }
}

export { expect };

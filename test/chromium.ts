import { chromium, type Page } from '@playwright/test';
import { onTestFinished } from 'vitest';
import { chromiumPath } from '../packages/web-demo/e2e/chromium';

/** A page in the system's Chromium, which lasts as long as the test. */
export async function newPage(): Promise<Page> {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  onTestFinished(() => browser.close());
  return browser.newPage();
}

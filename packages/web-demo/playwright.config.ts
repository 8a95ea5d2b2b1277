import { defineConfig } from '@playwright/test';
import { chromiumPath } from './e2e/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    // A request that a service worker answers cannot be intercepted.
    serviceWorkers: 'block',
    launchOptions: { executablePath: chromiumPath() },
  },
});

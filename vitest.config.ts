import { defineConfig } from 'vitest/config';
import { engineSource } from './engine-source.ts';

export default defineConfig({
  resolve: { alias: engineSource },
  test: {
    include: ['packages/*/{src,test}/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { engineSource } from '../../engine-source.ts';

export default defineConfig({
  // Relative addresses let the files be hosted under any path.
  base: './',
  plugins: [react()],
  resolve: { alias: engineSource },
  worker: { format: 'es' },
  // A strict content security policy refuses data: addresses.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});

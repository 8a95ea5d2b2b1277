import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { browserAliases } from '../../source-aliases.ts';
import { serviceWorker } from './service-worker.config.ts';

/** Writes compressed copies beside each script and style sheet, for a server to send as they are. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = 'dist' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const file = join(dir, name);
      const text = readFileSync(file);
      writeFileSync(`${file}.gz`, gzipSync(text, { level: 9 }));
      writeFileSync(
        `${file}.br`,
        brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
      );
    }
  },
};

/** The typefaces' licence asks to travel with them. */
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    for (const font of ['@fontsource/barlow', '@fontsource-variable/big-shoulders-stencil']) {
      const source = readFileSync(new URL(`node_modules/${font}/LICENSE`, import.meta.url));
      this.emitFile({ type: 'asset', fileName: `licenses/${basename(font)}.txt`, source });
    }
  },
};

export default defineConfig({
  // Relative addresses let the files be hosted under any path.
  base: './',
  plugins: [react(), precompress, fontLicences, serviceWorker],
  resolve: { alias: browserAliases },
  worker: { format: 'es' },
  build: {
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    // e2e/first-load.spec.ts holds the limit that matters, on the gzipped size.
    chunkSizeWarningLimit: 600,
    modulePreload: { polyfill: false },
    // The first script lists every other, so their names count against its size.
    // Some static hosts hide a file that starts with an underscore, which base 36 lacks.
    rolldownOptions: { output: { chunkFileNames: 'assets/[hash].js', hashCharacters: 'base36' } },
    license: { fileName: 'licenses/libraries.md' },
  },
});

import { defineConfig } from 'vite';
import { browserAliases } from '../../source-aliases.ts';

export default defineConfig({
  logLevel: 'warn',
  resolve: { alias: browserAliases },
  build: {
    emptyOutDir: false,
    // The styles need `round()`, which came after nesting, so there is no use in flattening them.
    cssTarget: 'chrome125',
    rolldownOptions: {
      // Vite would leave an ES module's white space, and a page with no bundler loads it as it is.
      output: { minify: true },
    },
  },
});

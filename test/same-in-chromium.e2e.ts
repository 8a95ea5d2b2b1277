import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'tsup';
import { expect, onTestFinished, test } from 'vitest';
import { sampleDeals } from '../packages/engine/test/sample-deals';
import { newPage } from './chromium';

test('the same seeds deal the same boards in Chromium as in Node', async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'gridops-deals-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    entry: { deals: 'packages/engine/test/sample-deals.ts' },
    format: 'iife',
    globalName: 'engine',
    platform: 'browser',
    config: false,
    silent: true,
    outDir,
  });

  const page = await newPage();
  await page.addScriptTag({ path: join(outDir, 'deals.global.js') });

  for (const seed of ['1', '11', 'a long seed, with spaces', 'Zoe\u0308', '名前 💣']) {
    expect(await page.evaluate((text) => globalThis.engine.sampleDeals(text), seed)).toEqual(
      sampleDeals(seed),
    );
  }
});

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'tsup';
import { expect, onTestFinished, test } from 'vitest';
import { presetNames } from '../packages/engine/src';
import { sampleAnswers, sampleDeals } from '../packages/engine/test/sample-answers';
import { newPage } from './chromium';

async function pageWithEngine() {
  const outDir = mkdtempSync(join(tmpdir(), 'gridops-samples-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    entry: { samples: 'packages/engine/test/sample-answers.ts' },
    format: 'iife',
    globalName: 'engine',
    platform: 'browser',
    config: false,
    silent: true,
    outDir,
  });

  const page = await newPage();
  await page.addScriptTag({ path: join(outDir, 'samples.global.js') });
  return page;
}

test('the same seeds deal the same boards in Chromium as in Node', async () => {
  const page = await pageWithEngine();
  for (const seed of ['1', '11', 'a long seed, with spaces', 'Zoe\u0308', '名前 💣']) {
    expect(await page.evaluate((text) => globalThis.engine.sampleDeals(text), seed)).toEqual(
      sampleDeals(seed),
    );
  }
});

test("every game's odds, estimates, hints and moves are the same in Chromium, bit for bit", async () => {
  const page = await pageWithEngine();
  const games = presetNames.flatMap((preset) => [
    [preset, 'one', 'hard'],
    [preset, 'two', 'easy'],
  ]);
  for (const game of [...games, ['expert', 'd294', 'hard']]) {
    const answers = sampleAnswers(...game);
    expect(answers.length).toBeGreaterThan(0);
    const inChromium = await page.evaluate(
      (given) => globalThis.engine.sampleAnswers(...given),
      game,
    );
    expect(inChromium, game.join(' ')).toEqual(answers);
  }
});

import { setups } from '@gridops/engine';
import { watchNotices } from './clock.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  cellIn,
  clickCells,
  exchangeFire,
  fixNextSeed,
  labels,
  result,
  survey,
} from './player.ts';

const first = { row: 2, column: 6 };

test('one link deals a game again, and another replays it', async ({ page }) => {
  await page.goto('./');
  const { clearing } = survey(setups.beginner.config, await fixNextSeed(page), first);
  await button(page, 'New game').click();
  await clickCells(page.getByRole('grid'), clearing);
  await button(page, 'Share').click();
  const end = await labels(page);
  const deal = await page.getByLabel('Play the same board').inputValue();
  const replay = await page.getByLabel('Watch the replay').inputValue();

  await page.goto('about:blank');
  await page.goto(deal);
  await expect(cellIn(page, first)).toHaveAccessibleName(/start here/);
  await clickCells(page.getByRole('grid'), clearing);
  await expect(result(page)).toBeVisible();
  expect(await labels(page)).toEqual(end);

  await page.goto(replay);
  await expect(page.getByText(`Move ${clearing.length} of ${clearing.length}`)).toBeVisible();
  await button(page, 'End').click();
  await expect.poll(() => labels(page)).toEqual(end);

  await page.goto(replay.slice(0, -5));
  await expect(page.getByRole('alert')).toContainText('damaged');
});

test('a damaged link says why, and offers a new game', async ({ page }) => {
  const links = {
    '#/replay/%%%': /damaged/,
    '#/replay/': /empty/,
    '#/play/expret': /no preset "expret"/,
    '#/play/custom?width=9&height=9&bombs=900': /room for 80/,
    '#/play/custom?width=900&height=9&bombs=9': /from 1 to 100/,
    [`#/play/sonar?seed=${'x'.repeat(300)}`]: /256/,
    '#/nowhere': /no such page/,
  };
  for (const [link, reason] of Object.entries(links)) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(reason);
    await page.getByRole('link', { name: 'Start a new game' }).click();
    await expect(page.getByRole('gridcell')).toHaveCount(81);
  }
});

test('a reload resumes each game, and a reset is not undone by one', async ({ page }) => {
  await page.goto('#/play/intermediate');
  await cellIn(page, first).click();
  await page
    .getByRole('gridcell', { name: /covered/ })
    .first()
    .click({ button: 'right' });
  const field = await labels(page);
  await page.goto('./');
  await expect.poll(() => labels(page)).toEqual(field);

  await page.getByRole('link', { name: 'Battleship' }).click();
  await button(page, 'Set sail').click();
  await exchangeFire(page, [first]);
  await expect(page.getByText('Your shot')).toBeVisible();
  const waters = await labels(page);
  await page.reload();
  await expect.poll(() => labels(page)).toEqual(waters);

  await page.getByRole('link', { name: 'Minesweeper' }).click();
  await expect.poll(() => labels(page)).toEqual(field);
  await button(page, 'New game').click();
  await page.reload();
  await expect(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(256);
});

test('damaged storage is passed over', async ({ page }) => {
  await page.goto('./');
  const record = { format: 1, game: 'minesweeper', config: null, seed: '', actions: [7] };
  const damage = [
    '{"format":1,',
    '{"format":1,"value":[{}]}',
    '{"format":2,"value":true}',
    JSON.stringify({ format: 1, value: { address: '#/play/beginner', record, lastMoveAt: 0 } }),
    JSON.stringify({
      format: 1,
      value: { game: 'minesweeper', minesweeper: '#/x', battleship: '' },
    }),
  ];
  for (const text of damage) {
    await expect(page.getByRole('gridcell', { name: /covered/ })).toHaveCount(81);
    await page.evaluate((text) => {
      for (const key of [
        'game:beginner',
        'history:a',
        'bests',
        'won',
        'last',
        'theme',
        'muted',
        'training',
      ])
        localStorage.setItem(`gridops:${key}`, text);
    }, text);
    await page.reload();
  }
  await cellIn(page, first).click();
  await expect(cellIn(page, first)).toHaveAccessibleName(/empty/);
});

const brokenStorage = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  forbidden: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Forbidden', 'SecurityError');
      },
    });
  },
};
for (const [fault, breakStorage] of Object.entries(brokenStorage)) {
  test(`storage that is ${fault} does not stop play`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('#/play/beginner?seed=harbour');
    const { clearing } = survey(setups.beginner.config, 'harbour', first);
    const notices = await watchNotices(page);
    await clickCells(page.getByRole('grid'), [first]);
    await expect.poll(notices).toContain('cannot save');
    await clickCells(page.getByRole('grid'), clearing.slice(1));
    await expect(result(page)).toContainText('Field cleared');
  });
}

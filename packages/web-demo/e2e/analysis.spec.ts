import { readFile } from 'node:fs/promises';
import { advanceAll, orThrow, startMatch } from '@gridops/engine';
import { formatRawvf } from '@gridops/engine/formats';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button } from './player.ts';

const cell = (page: Page, name: string): Locator =>
  page.getByRole('gridcell', { name: new RegExp(`^${name},`) });
const findings = (page: Page): Locator => page.getByRole('region', { name: 'Findings' });

async function paste(page: Page, text: string): Promise<void> {
  await button(page, 'Paste or open').click();
  await page.getByRole('textbox', { name: /Paste a position/ }).fill(text);
  await button(page, 'Open').click();
}

/** A win in three seconds, whose second click is a needless risk. */
function replayFile(): Buffer {
  const layout = [[0, 0, 1, 0, 0]];
  const config = { width: 5, height: 1, mines: 1, firstClick: 'unprotected', layout } as const;
  const digs = [1, 0, 4].map(
    (column, turn) => ({ type: 'reveal', cell: { row: 0, column }, at: 1500 * turn }) as const,
  );
  const match = orThrow(startMatch({ game: 'minesweeper', config }, 'replay'));
  return Buffer.from(orThrow(formatRawvf(orThrow(advanceAll(match, digs)).match.record)));
}

for (const width of [1280, 375]) {
  test.describe(`at ${width} px`, () => {
    const hasTouch = width < 500;
    test.use({ viewport: { width, height: 760 }, hasTouch });
    const press = (target: Locator): Promise<void> => (hasTouch ? target.tap() : target.click());

    test('a pasted position is explained, edited, linked and kept', async ({ page, context }) => {
      await page.goto('#/');
      await press(button(page, 'More'));
      await press(page.getByRole('link', { name: /Bring any board/ }));
      await paste(page, 'Stuck here:\n```\n? ? ? ?\n? ? ? ?\n1 1 ? ?\n```');
      await page.getByLabel('Bombs on the board').fill('2');
      await button(page, 'Open').click();
      await expect(findings(page)).toContainText('C2 is safe');
      await expect(cell(page, 'A2')).toHaveAccessibleName(/50% chance/);
      await press(cell(page, 'C3'));
      await expect(findings(page).getByRole('heading', { name: 'C3 is safe' })).toBeInViewport();
      await expect(page.locator('.marker.proof')).toHaveCount(2);
      await expectAccessible(page);

      await press(page.getByRole('radio', { name: '0', exact: true }));
      await press(cell(page, 'B3'));
      await expect(findings(page)).toContainText(
        'The 1 at A3 and the 0 at B3 cannot both be right',
      );
      await page.reload();
      await expect(findings(page)).toContainText('Impossible position');
      await press(button(page, 'Undo'));
      await cell(page, 'C3').click();
      await page.keyboard.type('10');
      await expect(cell(page, 'C2')).toHaveAccessibleName(/ 0% chance/);
      await expect(cell(page, 'B2')).toHaveAccessibleName(/100% chance/);

      await press(button(page, 'Share'));
      const other = await context.newPage();
      await other.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
      await expect(cell(other, 'B2')).toHaveAccessibleName(/100% chance/);
    });

    test('a replay opens in the review, and any step of it in analysis', async ({ page }) => {
      await page.goto('#/analysis');
      await press(button(page, 'Paste or open'));
      await page
        .locator('[type=file]')
        .setInputFiles({ name: 'game.rawvf', mimeType: 'text/plain', buffer: replayFile() });
      const review = page.getByRole('region', { name: 'Review' });
      await expect(review).toContainText(/Time3\.00 s.*3BV\/s.*Efficiency/);
      await expect(review).toContainText('Chance of surviving the one guess: 50%');
      await press(button(page, 'Next mistake'));
      await expect(review).toContainText('Move 2 of 3: needless risk');
      await expectAccessible(page);

      await press(button(page, 'Analyse this position'));
      await expect(findings(page)).toContainText('D1 is safe');
      await page.goBack();
      await expect(review).toContainText('Move 2 of 3');
    });
  });
}

/** Lets go of a file over the page. */
async function drop(page: Page, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([content], 'board'));
    return data;
  }, text);
  await page.getByRole('heading', { name: 'Analysis' }).dispatchEvent('drop', { dataTransfer });
}

for (const game of ['Minesweeper', 'Battleship', 'Solitaire']) {
  test(`${game}'s example is saved as a picture, and as text that drops back in`, async ({
    page,
  }) => {
    const saved = async (title: string): Promise<string> => {
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name: title }).click();
      return readFile(await (await download).path(), 'utf8');
    };
    await page.goto('#/analysis');
    await page.getByRole('radio', { name: game }).check();
    await button(page, 'Show an example').click();
    await expect(findings(page)).toContainText(/is safe|Best shot|Solved/);
    const [address, headline] = [page.url(), await findings(page).getByRole('heading').innerText()];
    await button(page, 'Share').click();
    expect(await saved('Save as SVG')).toContain(`>${headline}</text>`);
    const text = await saved('Save as text');
    await page.keyboard.press('Escape');
    await button(page, 'Clear').click();
    await expect(page).not.toHaveURL(address);
    await drop(page, text);
    await expect(page).toHaveURL(address);
  });
}

test("a cell's proof follows the edits, which leave the cursor where it was typing", async ({
  page,
}) => {
  await page.goto('#/analysis?bombs=2&rows=xxxx-xxxx-xxxx');
  await cell(page, 'C2').click();
  await expect(findings(page)).toContainText('C2: 17% risk');
  for (const key of ['ArrowDown', 'ArrowLeft', 'ArrowLeft', '1']) await page.keyboard.press(key);
  await expect(findings(page)).toContainText('C2: 13% risk');
  await page.keyboard.press('1');
  await expect(findings(page)).toContainText('C2 is safe');
  await expect(page).toHaveURL(/rows=xxxx-xxxx-11xx$/);
});

test('a board is typed in one go, where a browser rations changes of address', async ({ page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    const times: number[] = [];
    history.replaceState = (...change) => {
      times.push(Date.now());
      if (times.filter((time) => time > Date.now() - 30_000).length > 100)
        throw new DOMException('Too many changes of address.', 'SecurityError');
      replace(...change);
    };
  });
  const rows = (mark: string): string => new Array(11).fill(mark.repeat(11)).join('-');
  await page.goto(`#/analysis?bombs=0&rows=${rows('x')}`);
  await cell(page, 'A1').click();
  await page.keyboard.type('0'.repeat(121));
  await page.reload();
  await expect(page).toHaveURL(new RegExp(`rows=${rows('0')}$`));
});

test('every typed mark takes one cell', async ({ page }) => {
  await page.goto('#/analysis?bombs=2&rows=00000-xxxxx');
  await cell(page, 'A1').click();
  await page.keyboard.type('1f1x?2q');
  await expect(page).toHaveURL(/rows=1f1xx-2xxxx$/);
  await expect(page.getByText('There is no mark for q.')).toBeVisible();

  await page.getByRole('radio', { name: 'Battleship' }).check();
  await cell(page, 'A1').click();
  await page.keyboard.type('h2fh');
  await expect(cell(page, 'A1')).toHaveAccessibleName(/hit, Destroyer/);
  await expect(cell(page, 'D1')).toHaveAccessibleName('D1, hit');
});

test('on a phone the verdict is in sight along with a tall board', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await page.goto(`#/analysis?bombs=3&rows=0x-${new Array(20).fill('xx').join('-')}`);
  await expect(findings(page).getByRole('heading', { name: /is safe/ })).toBeInViewport();
  await expect(cell(page, 'A1')).toBeInViewport();
});

test('a wide board opens with its best move in sight', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 760 });
  await page.goto(`#/analysis?bombs=3&rows=${'x'.repeat(29)}0`);
  await expect(findings(page)).toContainText('AC1 is safe');
  await expect(cell(page, 'AC1')).toBeInViewport();
});

test('Battleship takes shots and counts, and Solitaire clues', async ({ page }) => {
  await page.goto('#/analysis?game=battleship&size=4x3&ship=2.Destroyer');
  await page.getByRole('radio', { name: 'Hit' }).check();
  await cell(page, 'A1').click();
  await expect(findings(page)).toContainText(/Best shot: (A2|B1)/);
  await page.getByLabel('Ship cells in each row').fill('2 0 0');
  await page.keyboard.press('Enter');
  await expect(findings(page)).toContainText('B1 holds a ship');
  await page.getByRole('radio', { name: 'Solitaire' }).check();
  await button(page, 'Show an example').click();
  await expect(page.locator('.fleet .ship')).toHaveCount(6);
  await page.getByRole('radio', { name: 'Clue: top end' }).check();
  await cell(page, 'A6').click();
  await expect(findings(page)).toContainText('Impossible position');
  await expectAccessible(page);
});

test('a layout is played, and its end analysed', async ({ page }) => {
  await page.goto('#/analysis');
  await paste(page, '*...\n....\n..*.');
  await cell(page, 'B1').click();
  await cell(page, 'A1').click();
  await button(page, 'Analyse').click();
  await expect(cell(page, 'A1')).toHaveAccessibleName(/20% chance/);
});

test('an impossible board is shown as read, and its link and a fenced record open', async ({
  page,
}) => {
  await page.goto('#/analysis');
  await paste(page, '4x2x1\n03??\n00??');
  await expect(findings(page)).toContainText('Impossible position');
  await expect(cell(page, 'B1')).toHaveAccessibleName(/3/);
  const link = page.url();
  await paste(page, '2x2x1\n1?\n??');
  await expect(cell(page, 'D1')).toHaveCount(0);
  await paste(page, `Look: ${link}`);
  await expect(cell(page, 'D1')).toBeVisible();

  const { record } = orThrow(
    startMatch({ game: 'minesweeper', config: { width: 9, height: 9, mines: 10 } }, 'fenced'),
  );
  await paste(page, `My game:\n\`\`\`JSON\n${JSON.stringify(record)}\n\`\`\``);
  await expect(page).toHaveURL(/#\/replay\//);
});

test('a board of hexagons with a hole is set up, and kept over a reload', async ({ page }) => {
  await page.goto('#/analysis?bombs=1&rows=1xx-xxx');
  await page.getByRole('radio', { name: 'Hex', exact: true }).check();
  await page.getByRole('radio', { name: 'Hole' }).check();
  await cell(page, 'B1').click();
  await expect(page).toHaveURL(/neighbourhood=hex&rows=1ox-xxx$/);
  await page.reload();
  await expect(findings(page)).toContainText('Certain: 3 safe cells and 1 with a bomb.');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('The .mine format cannot hold hexagons.');
});

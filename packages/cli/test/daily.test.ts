import { expect, it } from 'vitest';
import { gridops } from './gridops';

it("plays a day's board, which is the same in any time zone", async () => {
  const [east, west] = await Promise.all(
    ['Pacific/Kiritimati', 'Pacific/Pago_Pago'].map((TZ) =>
      gridops('play solitaire --daily 2024-01-01', '', { TZ }),
    ),
  );
  expect(east.output).toMatch(/^Daily solitaire, 2024-01-01[^]* E +F\n/);
  expect(west.output).toBe(east.output);
});

it.each([
  ['--daily', 'Daily minefield'],
  ['--daily solitaire', 'Daily solitaire'],
])("plays today's with %s", async (flags, title) => {
  expect((await gridops(`play ${flags}`)).output).toContain(title);
});

it.each([
  ['--daily 2024-02-30', 'YYYY-MM-DD'],
  ['--daily 9999-01-01', 'is not out'],
  ['expert --daily', 'minesweeper and solitaire'],
  ['--daily --seed x', '--seed cannot be used with --daily'],
])('refuses %s', async (flags, reason) => {
  const errors = expect.stringContaining(reason);
  expect(await gridops(`play ${flags}`)).toMatchObject({ status: 2, errors });
});

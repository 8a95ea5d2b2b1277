import { expect, test } from 'vitest';
import { checkConfig } from './config';

test.each([0, 1.5, 7e6])('%d bombs are refused with the range of the board in hand', (mines) => {
  const refusal = (maxPerCell) => checkConfig({ width: 9, height: 9, mines, maxPerCell }).left;
  expect(refusal(1)).toMatchObject({ field: 'mines', message: expect.stringMatching(/1 to 80,/) });
  expect(refusal(3).message).toContain('1 to 240,');
});

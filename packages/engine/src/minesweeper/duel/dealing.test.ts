import { expect, test } from 'vitest';
import { failed, orThrow } from '../../core/result';
import { countSafeCells } from '../field';
import { floodReveal } from '../flood';
import { dealNoGuess } from '../no-guess/dealing';
import { checkDuelConfig } from './config';
import { dealOpened } from './dealing';

/** The rule with no short cut: deal in full until the opening leaves something. */
function dealInFull(rules, seed) {
  for (let redeal = 0; redeal < 20; redeal++) {
    const board = dealNoGuess(rules, seed, redeal === 0 ? undefined : `no-guess/${redeal}`);
    const { layout, start } = orThrow(board);
    if (floodReveal(layout, [start]).opened < countSafeCells(layout)) return { layout, redeal };
  }
  return { layout: null, redeal: 20 };
}

test('passing over the boards that an opening clears changes no deal', () => {
  const boards = [
    { width: 26, height: 26, mines: 1 },
    { width: 24, height: 18, mines: 3, maxPerCell: 2 },
    { width: 25, height: 25, mines: 9 },
    { width: 30, height: 3, mines: 2 },
    { width: 1, height: 30, mines: 1 },
  ];
  const redeals = boards.flatMap((board) =>
    Array.from({ length: 25 }, (_, index) => {
      const rules = orThrow(checkDuelConfig({ board })).board;
      const { layout, redeal } = dealInFull(rules, `seed ${index}`);
      const dealt = dealOpened(rules, `seed ${index}`);
      expect(failed(dealt) ? null : dealt.right.layout).toEqual(layout);
      return redeal;
    }),
  );
  expect(redeals).toEqual(expect.arrayContaining([0, 1, 2, 20]));
});

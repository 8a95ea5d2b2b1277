import { failed, orThrow, replay, startMatch, viewOf } from '@gridops/engine';
import { expect, test, vi } from 'vitest';
import { answer, checkCustomField, dealMatch, newMatch, WorkerAdvisor } from '..';

const noGuess = (width, height, mines) => ({
  game: 'minesweeper',
  config: { width, height, mines, noGuess: true },
});

test('a match dealt by a worker is the one that its record replays to', async () => {
  const advisor = new WorkerAdvisor((question) =>
    advisor.receive(structuredClone(answer(question))),
  );
  const match = orThrow(await dealMatch(advisor, noGuess(9, 9, 10)));
  expect(match).toEqual(orThrow(replay(match.record)));
});

test.each([0, 101, 1001])(
  'a side of %d is refused with the one limit that a screen has',
  (width) => {
    expect(checkCustomField({ width, height: 9, mines: 5 }).left.message).toBe(
      'The width must be from 1 to 100.',
    );
  },
);

test('a no-guess setup that can be dealt is dealt, even if the fresh seeds fail', () => {
  const crowded = noGuess(5, 5, 17);
  expect(failed(startMatch(crowded, 'aaaaaaaa'))).toBe(true);
  // The first fresh seed is the one above, and the rest are "bbbbbbbb".
  const draws = vi.spyOn(crypto, 'getRandomValues');
  draws.mockImplementation((array) => array.fill(1)).mockImplementationOnce((array) => array);
  expect(orThrow(newMatch(crowded)).record.seed).toBe('bbbbbbbb');
  draws.mockImplementation((array) => array);
  expect(orThrow(newMatch(crowded)).record.seed).toBe('trial 1');
  draws.mockRestore();
});

test('a duel that starts nearly cleared is played only from a chosen seed', () => {
  const duel = { game: 'duel', config: { board: { width: 9, height: 9, mines: 10 } } };
  const cleared = (match) => viewOf(orThrow(match)).sides[0].percent;
  const letters = [...'abcdefghjkmnpqrstuvwxyz23456789'];
  const poor = letters.findIndex((letter) => cleared(newMatch(duel, letter.repeat(8))) >= 80);
  expect(poor).toBeGreaterThan(-1);
  let next = poor;
  const draws = vi.spyOn(crypto, 'getRandomValues');
  draws.mockImplementation((array) => array.fill(next++));
  expect(cleared(newMatch(duel))).toBeLessThan(80);
  expect(next).toBeGreaterThan(poor + 1);
  draws.mockRestore();
});

import { orThrow, succeed, type Odds, type Result } from '@gridops/engine';
import { create, presets, step, view } from '@gridops/engine/minesweeper';
import { afterEach, expect, test, vi } from 'vitest';
import { createOddsPairing } from './odds-pairing';

const viewAfter = (seed: string) => {
  const state = orThrow(create(presets.beginner, seed));
  return view(orThrow(step(state, { type: 'reveal', cell: { row: 4, column: 4 }, at: 0 })).state);
};
const [first, second, third] = ['a', 'b', 'c'].map(viewAfter);
const someOdds = () => succeed({ exact: true } as Odds);

/** A pairing that shows the first view with its odds, and the means to answer what it asks next. */
async function paired() {
  vi.useFakeTimers();
  const questions: ((answer: Result<Odds | null>) => void)[] = [];
  const pairing = createOddsPairing('first', () => new Promise((done) => questions.push(done)));
  const answer = async (odds: Result<Odds | null>) => {
    questions.shift()!(odds);
    await vi.advanceTimersByTimeAsync(0);
  };
  pairing.follow('first', first);
  await answer(someOdds());
  return { pairing, questions, answer };
}
afterEach(() => void vi.useRealTimers());

test('a move waits for its odds, and they are shown together', async () => {
  const { pairing, answer } = await paired();
  pairing.follow('second', second);
  expect(pairing.get().shown).toBe('first');
  const odds = someOdds();
  await answer(odds);
  expect(pairing.get().shown).toBe('second');
  expect(pairing.get().answer).toBe(odds);
});

test('slow odds do not hold a move up, and are never shown on a later board', async () => {
  const { pairing, questions, answer } = await paired();
  pairing.follow('second', second);
  pairing.follow('third', third);
  expect(questions).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(100);
  await answer(someOdds());
  expect(pairing.get()).toEqual({ shown: 'third', answer: null });
  expect(questions).toHaveLength(1);
});

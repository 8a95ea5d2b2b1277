import { advance, failed, orThrow, replay, startMatch, undo, viewOf } from '@gridops/engine';
import { expect, test, vi } from 'vitest';
import { Caller, dealMatch, newMatch, remote, replayMatch, ReplayTable, reply, solvers } from '..';
import { gameOf } from '../games';

const noGuess = (width, height, mines) => ({
  game: 'minesweeper',
  config: { width, height, mines, noGuess: true },
});

const caller = new Caller((call) =>
  caller.receive(structuredClone(reply(solvers, structuredClone(call)))),
);
const advisor = remote(caller.ask);

test('a match dealt by a worker is the one that its record replays to', async () => {
  const match = orThrow(await dealMatch(advisor, noGuess(9, 9, 10)));
  const { game, ...replayed } = orThrow(replay(match.record));
  expect(match).toEqual({ ...replayed, game: { ...game, create: expect.any(Function) } });
});

test('only the worker searches for the board of a game that is replayed, undone and reviewed', async () => {
  const start = orThrow(startMatch(noGuess(9, 9, 10), 'once'));
  const dig = { type: 'reveal', cell: viewOf(start).start, at: 0 };
  const { record, state } = orThrow(advance(start, dig)).match;
  const searches = vi.spyOn(gameOf(record).rules, 'create');

  const match = orThrow(await replayMatch(advisor, { ...record, ...noGuess(9, 9, 10) }));
  expect([match.record, match.state]).toEqual([record, state]);
  expect(orThrow(undo(match)).state).toEqual(start.state);
  expect(new ReplayTable(match).snapshot().view).toEqual(viewOf(start));
  expect(searches).toHaveBeenCalledTimes(1);
  searches.mockRestore();
});

test('a dealt match’s rules still deal other seeds and configs', async () => {
  const { game, record } = orThrow(await dealMatch(advisor, noGuess(9, 9, 10), 'once'));
  for (const [setup, seed] of [
    [record, 'other'],
    [noGuess(9, 9, 11), 'once'],
  ])
    expect(orThrow(game.create(setup.config, seed))).toEqual(
      orThrow(startMatch(setup, seed)).state,
    );
});

test.each([
  { game: 'chess', config: {} },
  { game: 'minesweeper', config: null },
  noGuess(9, 9, 1000),
])('a record of %j is refused as the engine refuses it', async (setup) => {
  const record = { format: 1, ...setup, seed: 'a', actions: [] };
  expect((await replayMatch(advisor, record)).left.message).toBe(replay(record).left.message);
});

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

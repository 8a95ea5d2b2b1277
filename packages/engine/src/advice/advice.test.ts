import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, botGame, errorOf, seeds } from '../../test/play';
import { advance, botTurn, hint, oddsFor, orThrow, review, setups, startMatch, viewOf } from '..';

const recordOf = (game, config, actions) => ({ format: 1, game, config, seed: 'seed', actions });
const click = (type, row, column) => ({ type, cell: at(row, column), at: 0 });

test('a review tells certain moves, needless risks and forced guesses apart', () => {
  const layout = [
    [1, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  const actions = [
    click('reveal', 0, 3),
    click('reveal', 0, 3),
    click('flag', 0, 0),
    click('chord', 0, 1),
  ];
  const moves = orThrow(
    review(recordOf('minesweeper', { width: 4, height: 2, mines: 1, layout }, actions)),
  );
  expect(moves).toMatchObject([
    { index: 0, verdict: 'forced-guess', chance: 1 / 8 },
    { index: 3, type: 'chord', verdict: 'forced-guess', chance: 0.5, best: { chance: 0.5 } },
  ]);

  const rash = [click('reveal', 0, 1), click('reveal', 0, 0), click('reveal', 0, 4)];
  const config = { width: 5, height: 1, mines: 1, layout: [[0, 0, 1, 0, 0]] };
  expect(orThrow(review(recordOf('minesweeper', config, rash))).slice(1)).toMatchObject([
    { verdict: 'needless-risk', chance: 0.5, best: { chance: 0 } },
    { verdict: 'certain', chance: 0 },
  ]);
});

test('the computer takes no needless risk', () => {
  const moves = orThrow(review(botGame(setups.intermediate, 'careful').record));
  expect(moves.length).toBeGreaterThan(20);
  expect(moves.filter(({ verdict }) => verdict === 'needless-risk')).toEqual([]);
});

test("a review sets each shot's odds against the best, and leaves out those taken back", () => {
  const config = {
    width: 4,
    height: 1,
    salvo: 2,
    ships: [
      {
        name: 'Ark',
        cells: [
          [0, 0],
          [0, 1],
          [0, 2],
        ],
      },
    ],
  };
  const fire = (column) => ({ type: 'fire', cell: at(0, column) });
  expect(
    orThrow(
      review(
        recordOf('battleship', config, [fire(2), { type: 'back' }, fire(1), fire(0), fire(3)]),
      ),
    ),
  ).toMatchObject([
    { index: 2, verdict: 'certain', chance: 1 },
    { index: 3, verdict: 'weaker', chance: 0.5, best: { cell: at(0, 2), chance: 1 } },
  ]);
});

test.each(['intermediate', 'extreme'])(
  'following hints clears a no-guess %s board, each with a proof',
  (preset) => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const config = {
          ...setups[preset].config,
          width: 12,
          height: 10,
          mines: 28,
          noGuess: true,
        };
        let match = orThrow(startMatch({ game: 'minesweeper', config }, seed));
        while (!viewOf(match).over) {
          const { cells, certain, sentence } = orThrow(hint(viewOf(match)));
          expect([certain, sentence]).toEqual([true, expect.stringMatching(/^Start at|is safe: /)]);
          match = orThrow(advance(match, { type: 'reveal', cell: cells[0], at: 0 })).match;
        }
        expect(viewOf(match).status).toBe('won');
      }),
      { numRuns: 3 },
    );
  },
);

test('a hint completes the salvo that is being aimed', () => {
  const start = orThrow(startMatch(setups.salvo, 'seed'));
  const [first] = orThrow(hint(viewOf(start))).cells;
  const { cells } = orThrow(
    hint(viewOf(orThrow(advance(start, { type: 'fire', cell: first })).match)),
  );
  expect(cells).toHaveLength(4);
  expect(cells).not.toContainEqual(first);
});

test('in a duel the computer waits its turn, and a stronger one is quicker', () => {
  const match = orThrow(startMatch({ game: 'duel', config: { first: 1 } }, 'seed'));
  expect(errorOf(botTurn(viewOf(match, 0))).code).toBe('not-your-turn');
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(
    (strength) => orThrow(botTurn(viewOf(match, 1), { strength })).pause,
  );
  expect([easy > medium, medium > hard, hard > 300]).toEqual([true, true, true]);
});

test('the computer clears a flag that is in its way', () => {
  const start = orThrow(startMatch(setups.extreme, 'seed'));
  const { match } = orThrow(advance(start, click('flag', 3, 3)));
  expect(orThrow(botTurn(viewOf(match))).moves.map(({ type }) => type)).toEqual([
    'flag',
    'flag',
    'flag',
    'reveal',
  ]);
});

test('a guess far riskier than it had to be is a needless risk', () => {
  const layout = [
    [0, 1, 0, 0, 0, 0],
    [1, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 1],
  ];
  const [, rash] = orThrow(
    review(
      recordOf('minesweeper', { width: 6, height: 3, mines: 3, layout }, [
        click('reveal', 0, 0),
        click('reveal', 1, 1),
      ]),
    ),
  );
  expect(rash).toMatchObject({
    verdict: 'needless-risk',
    chance: expect.closeTo(2 / 3),
    best: { chance: expect.closeTo(1 / 14) },
  });
});

test('the marked start of a no-guess board is safe in the odds and in the hint', () => {
  const view = viewOf(
    orThrow(
      startMatch(
        { game: 'minesweeper', config: { ...setups.expert.config, noGuess: true } },
        'seed',
      ),
    ),
  );
  expect(orThrow(oddsFor(view)).cells[view.start.row][view.start.column]).toBe(0);
  expect(orThrow(hint(view))).toMatchObject({ cells: [view.start], certain: true });
});

test('no cell is a risk before a protected first click', () => {
  const chances = (firstClick) => {
    const config = { ...setups.beginner.config, firstClick };
    const view = viewOf(orThrow(startMatch({ game: 'minesweeper', config }, 'seed')));
    return [...new Set(orThrow(oddsFor(view)).cells.flat())];
  };
  expect(['opening', 'safe', 'unprotected'].map(chances)).toEqual([
    [0],
    [0],
    [expect.closeTo(10 / 81)],
  ]);
});

test('a hint at a flagged cell says to lift the flag', () => {
  const start = orThrow(startMatch(setups.beginner, 'seed'));
  const { match } = orThrow(advance(start, click('reveal', 3, 3)));
  const plain = orThrow(hint(viewOf(match)));
  const flagged = orThrow(advance(match, { type: 'flag', cell: plain.cells[0], at: 0 })).match;
  expect(plain.sentence).not.toContain('Lift');
  expect(orThrow(hint(viewOf(flagged))).sentence).toMatch(/^Lift your flag from \w+ first\. /);
});

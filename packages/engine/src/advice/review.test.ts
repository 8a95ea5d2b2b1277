import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at } from '../../test/play';
import { advance, botTurn, hint, oddsFor, orThrow, review, setups, stamp, startMatch } from '..';
import { summariseReview, viewOf } from '..';

const play = (match, move, player = 0) =>
  orThrow(advance(match, stamp(match, move, player, 0))).match;
const fireAll = (match, cells) =>
  cells.reduce((before, cell) => play(before, { type: 'fire', cell }), match);
const verdictsOf = ({ record }) => orThrow(review(record)).map(({ verdict }) => verdict);

/** Takes one hinted cell at a time, so that a salvo is hinted at while it is being aimed. */
function hintedGame(setup, seed, mostMoves) {
  let match = orThrow(startMatch(setup, seed));
  for (let moves = 0; moves < mostMoves && !viewOf(match).over; moves++) {
    const player = viewOf(match).waitingFor?.[0] ?? 0;
    const view = viewOf(match, player);
    const type = ['minesweeper', 'duel'].includes(view.game) ? 'reveal' : 'fire';
    const move = ['placing', 'defusing'].includes(view.status)
      ? orThrow(botTurn(view)).moves[0]
      : { type, cell: orThrow(hint(view)).cells[0] };
    match = play(match, move, player);
  }
  return match;
}

const reviewed = Object.entries(setups).filter(([, { game }]) => game !== 'solitaire');

test.each(reviewed)('a hinted move in %s is never a mistake', { timeout: 60_000 }, (_, setup) => {
  let judged = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const moves = orThrow(review(hintedGame(setup, String(seed), 30).record));
      expect(orThrow(summariseReview(moves)).mistakes).toEqual([]);
      judged += moves.length;
    }),
    { numRuns: 1 },
  );
  expect(judged).toBeGreaterThan(5);
});

/** A game for one, and the cells of its longest ship. */
function practice(changes) {
  const { width, height, ships } = setups.classic.config;
  const config = { ...setups['salvo-long'].config, width, height, ships, rounds: null, ...changes };
  const match = orThrow(startMatch({ game: 'battleship', config }, 'seed'));
  return { match, carrier: match.state.target.fleet[0].cells };
}

const cellsBy = (match, isWanted) =>
  orThrow(oddsFor(viewOf(match))).cells.flatMap((line, row) =>
    line.flatMap((chance, column) => (isWanted(chance, at(row, column)) ? at(row, column) : [])),
  );

test('any shot that ignores a wounded ship is a mistake, and the hint is named instead', () => {
  const { match, carrier } = practice({ salvo: 1 });
  const wounded = fireAll(match, [carrier[2]]);
  const [hinted] = orThrow(hint(viewOf(wounded))).cells;
  const elsewhere = cellsBy(
    wounded,
    (_, { row, column }) => row !== carrier[2].row && column !== carrier[2].column,
  );
  for (const cell of elsewhere.filter((_, place) => place % 8 === 0)) {
    const [, shot] = orThrow(review(fireAll(wounded, [cell]).record));
    expect(shot).toMatchObject({ verdict: 'weaker', best: { cell: hinted } });
  }
});

test('a shot that cannot hit is a mistake, even in a good salvo', () => {
  const { match } = practice({ salvo: 3 });
  const boxed = fireAll(match, [at(0, 1), at(1, 0), at(1, 1)]);
  expect(cellsBy(boxed, (chance) => chance === 0)).toContainEqual(at(0, 0));
  const [first, second] = orThrow(hint(viewOf(boxed))).cells;
  const verdicts = verdictsOf(fireAll(boxed, [first, at(0, 0), second]));
  expect(verdicts.slice(3)).toEqual(['best', 'weaker', 'best']);
});

test('a salvo is judged as a set: likely cells are wasted side by side, and sound apart', () => {
  const { match } = practice({ salvo: 4 });
  const inARow = [3, 4, 5, 6].map((column) => at(4, column));
  const apart = [3, 4, 5, 6].map((line) => at(line, line));
  const block = [...inARow, ...inARow.map(({ column }) => at(5, column)), at(3, 4)];
  expect(verdictsOf(fireAll(match, apart))).not.toContain('weaker');
  expect(verdictsOf(fireAll(practice({ salvo: 9 }).match, block))).toContain('weaker');
});

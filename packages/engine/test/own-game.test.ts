import { expect, test } from 'vitest';
import {
  advanceAll,
  botTurn,
  fail,
  hint,
  oddsFor,
  orThrow,
  replay,
  startMatch,
  succeed,
  undo,
  viewOf,
} from '../src';

/** A pile that shrinks. Its actions have names that Minesweeper uses for other things. */
const pile = {
  name: 'pile',
  players: 1,
  timed: false,
  create: (config, seed) => succeed({ config, seed, left: config.cards }),
  step: (state) =>
    state.left === 0
      ? fail('game-over', 'The game is over.')
      : succeed({ state: { ...state, left: state.left - 1 }, events: [] }),
  view: ({ left }) => ({ game: 'pile', status: 'playing', over: !left, seed: null, score: left }),
};

function played(game, ...types) {
  const start = orThrow(startMatch({ game: 'pile', config: { cards: 4 } }, 'seed', game));
  return orThrow(
    advanceAll(
      start,
      types.map((type) => ({ type })),
    ),
  ).match;
}

test.each(['cut', 'pause', 'resume'])(
  '%s is an ordinary move, unless the game says not',
  (type) => {
    const match = played(pile, 'draw', type);
    expect(match.record.unranked).toBeUndefined();
    expect(orThrow(replay(match.record, pile)).record.unranked).toBeUndefined();
    expect(viewOf(orThrow(undo(match))).score).toBe(3);
  },
);

test('a game says which actions follow a move, and a tick always does', () => {
  const game = { ...pile, isFollowUp: ({ type }) => type === 'settle' };
  expect(orThrow(undo(played(game, 'draw', 'draw', 'settle', 'tick'))).record.actions).toEqual([
    { type: 'draw' },
  ]);
});

test('a game says which actions stop its clock', () => {
  const game = { ...pile, isPause: ({ type }) => type === 'rest' };
  const { unranked, ...record } = played(game, 'rest').record;
  expect(unranked).toBe('pause');
  expect(orThrow(replay(record, game)).record.unranked).toBe('pause');
});

const questions = {
  odds: (view, game) => oddsFor(view, { budget: 7 }, game),
  hint,
  botTurn: (view, game) => botTurn(view, { strength: 'easy' }, game),
};

test.each(Object.entries(questions))(
  'without %s, the answer is an error that says so',
  (member, ask) => {
    const view = viewOf(played(pile));
    expect(ask(view, pile).left.message).toBe(`The game "pile" has no ${member} member.`);
    expect(ask(view).left.message).toMatch(/"pile" is not built in/);
  },
);

test('advice comes from the members of the game, with its options checked and filled in', () => {
  const game = {
    ...pile,
    left: 'a method may read its game',
    odds: ({ score }, { budget }) => succeed({ exact: true, cells: [[score / budget]] }),
    hint() {
      return succeed({ cells: [], certain: true, clues: [], sentence: this.left });
    },
    botTurn: (_, style) => succeed({ moves: [{ type: 'draw', ...style }], pause: 0 }),
  };
  const view = viewOf(played(game));
  expect(orThrow(questions.odds(view, game)).cells).toEqual([[4 / 7]]);
  expect(orThrow(hint(view, game)).sentence).toBe(game.left);
  expect(orThrow(questions.botTurn(view, game)).moves).toEqual([
    { type: 'draw', strength: 'easy', seed: 'bot' },
  ]);
  expect(botTurn(view, { strength: 'brutal' }, game).left.code).toBe('invalid-config');

  const finished = viewOf(played(game, 'draw', 'draw', 'draw', 'draw'));
  expect(hint(finished, game).left.code).toBe('game-over');
  expect(botTurn(finished, {}, game).left.code).toBe('game-over');
});

import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import {
  advance,
  battleship,
  failed,
  legalMoves,
  orThrow,
  randomStream,
  stamp,
  startMatch,
  viewOf,
} from '../src';

const ships = [
  { name: 'Tug', cells: battleship.straight(2) },
  { name: 'Buoy', cells: battleship.straight(1) },
];
const size = { width: 4, height: 4 };
const cells = Array.from({ length: 16 }, (_, index) => ({ row: index >> 2, column: index & 3 }));

/** Every move of every game on these boards, but for those that are never listed. */
const candidates = [
  ...['reveal', 'chord', 'flag', 'fire', 'back'].flatMap((type) =>
    cells.map((cell) => ({ type, cell })),
  ),
  ...Array.from({ length: 10 }, (_, wire) => ({ type: 'cut', wire })),
  { type: 'resume' },
  { type: 'place' },
];

/** For each game, the moves that its runs must come to list in each status. */
const cases = [
  {
    game: 'minesweeper',
    config: { ...size, mines: 5, maxPerCell: 2, kits: 2 },
    reaches: ['playing chord', 'playing flag', 'defusing cut', 'paused resume', 'lost', 'won'],
  },
  {
    game: 'minesweeper',
    config: { ...size, mines: 3, noGuess: true },
    reaches: ['ready reveal', 'ready flag', 'won'],
  },
  {
    game: 'duel',
    config: { board: { ...size, mines: 3 } },
    reaches: ['playing reveal', 'playing chord', 'playing flag', 'playing', 'won', 'lost'],
  },
  {
    game: 'battleship',
    config: { ...size, ships, salvo: 3, rounds: 4 },
    reaches: ['playing fire', 'playing back', 'won', 'lost'],
  },
  {
    game: 'versus',
    config: { ...size, ships, salvo: 3, players: 2 },
    reaches: ['placing place', 'placing', 'playing back', 'playing', 'won', 'lost'],
  },
];

const play = (match, move, player) => advance(match, stamp(match, move, player, 0));

function changesView(match, move, player) {
  const next = play(match, move, player);
  return (
    !failed(next) && !isDeepStrictEqual(viewOf(next.right.match, player), viewOf(match, player))
  );
}

test.each(cases)(
  'in $game, the legal moves are exactly those that change the game',
  ({ game, config, reaches }) => {
    const reached = new Set();
    for (let run = 0; run < 12; run++) {
      const random = randomStream(String(run), 'moves');
      const pick = (items) => items[random.below(items.length)];
      let match = orThrow(startMatch({ game, config }, String(run)));
      const players = match.game.players === 2 ? [0, 1] : [0];
      for (;;) {
        const options = players.flatMap((player) => {
          const view = viewOf(match, player);
          const moves = orThrow(legalMoves(view));
          const working = candidates.filter((move) => changesView(match, move, player));
          expect(moves.map((move) => JSON.stringify(move)).sort()).toEqual(
            working.map((move) => JSON.stringify(move)).sort(),
          );
          if (moves.length === 0) reached.add(view.status);
          for (const { type } of moves) reached.add(`${view.status} ${type}`);
          return moves.map((move) => ({ move, player }));
        });
        if (viewOf(match).over) break;

        // Mostly good moves, or few games would last until a chord or a win.
        const isGood = ({ move: { type, cell } }) =>
          match.state.layout?.[cell?.row]?.[cell.column] > 0 === (type === 'flag');
        const good = options.filter(isGood);
        const { move, player } = pick(good.length > 0 && random.below(5) > 0 ? good : options);
        const paused = random.below(10) === 0 && play(match, { type: 'pause' }, player);
        match = orThrow(paused && !failed(paused) ? paused : play(match, move, player)).match;
      }
    }
    expect([...reached]).toEqual(expect.arrayContaining(reaches));
  },
);

test.each(['duel', 'versus'])('a spectator of %s has no moves', (game) => {
  const match = orThrow(
    startMatch(
      cases.find((setup) => setup.game === game),
      'watch',
    ),
  );
  expect(orThrow(legalMoves(viewOf(match)))).toEqual([]);
});

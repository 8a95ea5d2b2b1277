import fc from 'fast-check';
import { advance, botTurn, failed, orThrow, setups, stamp, startMatch, viewOf } from '../src';

export const at = (row, column) => ({ row, column });

/** The error in a result that must have one. */
export function errorOf(result) {
  if (!failed(result)) throw new Error('Expected an error.');
  return result.left;
}

export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Applies actions that must all succeed, and gives the last state with all the events. */
export function stepAll(game, state, actions) {
  const events = [];
  for (const action of actions) {
    const next = orThrow(game.step(state, action));
    state = next.state;
    events.push(...next.events);
  }
  return { state, events, view: game.view(state, 0) };
}

/** Lets the computer play every side of a game to its end. */
export function botGame(setup, seed, strength = 'medium') {
  let match = orThrow(startMatch(setup, seed));
  for (let time = 0; !viewOf(match).over;) {
    const player = viewOf(match).waitingFor?.[0] ?? 0;
    for (const move of orThrow(botTurn(viewOf(match, player), { strength, seed })).moves) {
      if (viewOf(match).over) break;
      match = orThrow(advance(match, stamp(match, move, player, (time += 250)))).match;
    }
  }
  return match;
}

export const seeds = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 });

const smallFleet = {
  width: 4,
  height: 4,
  ships: [
    {
      name: 'Hook',
      cells: [
        [0, 0],
        [1, 0],
        [1, 1],
      ],
      points: 5,
    },
    {
      name: 'Tug',
      cells: [
        [0, 0],
        [0, 1],
      ],
      points: 2,
    },
    { name: 'Buoy', cells: [[0, 0]] },
  ],
};

/** For each game, its presets and some boards small enough for random play to finish. */
export const setupsByGame = {
  minesweeper: [
    setups.beginner,
    setups.extreme,
    { game: 'minesweeper', config: { width: 4, height: 4, mines: 2, kits: 2 } },
    {
      game: 'minesweeper',
      config: { width: 5, height: 4, mines: 9, maxPerCell: 3, kits: 1, firstClick: 'safe' },
    },
    { game: 'minesweeper', config: { width: 5, height: 5, mines: 4, noGuess: true } },
  ],
  duel: [
    setups.duel,
    {
      game: 'duel',
      config: { board: setups.extreme.config, clock: { initial: 9000, increment: 100 } },
    },
  ],
  battleship: [
    setups.sonar,
    setups['sonar-easy'],
    setups.salvo,
    { game: 'battleship', config: { ...smallFleet, salvo: 3, deployed: 2 } },
  ],
  versus: [
    setups.classic,
    setups['salvo-versus'],
    { game: 'versus', config: { ...smallFleet, players: 2, salvo: 3, equalTurns: true } },
  ],
};

const cell = fc.record({
  row: fc.integer({ min: -1, max: 5 }),
  column: fc.integer({ min: 0, max: 5 }),
});
const move = fc.oneof(
  {
    weight: 40,
    arbitrary: fc.record({
      type: fc.constantFrom('reveal', 'fire', 'fire', 'reveal', 'chord', 'flag', 'back'),
      cell,
    }),
  },
  { weight: 6, arbitrary: fc.record({ type: fc.constant('cut'), wire: fc.nat(7) }) },
  {
    weight: 10,
    arbitrary: fc.record({
      type: fc.constantFrom('place', 'place', 'back', 'tick', 'pause', 'resume', 'resume'),
    }),
  },
);

/** Moves of every game, legal or not, with who makes each and how long they take. */
export const scripts = fc.array(
  fc.record({ move, player: fc.constantFrom(0, 1), wait: fc.nat(1500) }),
  {
    maxLength: 150,
    size: 'max',
  },
);

/** The match at the start and after each move of a script that the game accepts. */
export function playScript(setup, seed, script, prepare = (match) => match) {
  const history = [orThrow(startMatch(setup, seed))];
  let time = 0;
  for (const { move, player, wait } of script) {
    const match = prepare(history.at(-1));
    const next = advance(match, stamp(match, move, player, (time += wait)));
    if (!failed(next)) history.push(next.right.match);
  }
  return history;
}

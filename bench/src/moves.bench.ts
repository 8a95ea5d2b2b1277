import {
  advanceAll,
  floodReveal,
  minesweeper,
  orThrow,
  randomStream,
  setups,
  startMatch,
  type Cell,
} from '@gridops/engine';
import { cpuTime, quantile, report, rounded, time } from './measure';

const { create, legalMoves, step, view, presets } = minesweeper;

interface Script {
  readonly start: minesweeper.State;
  readonly actions: readonly minesweeper.Action[];
}

/** Reveals each safe cell and flags each bomb, in a scattered order, for at most `most` moves. */
function script(config: minesweeper.Config, seed: string, most: number): Script {
  const { width, height } = config;
  const start = orThrow(create(config, seed));
  const actions: minesweeper.Action[] = [];
  let state = start;
  for (let visit = 0; visit < width * height && actions.length < most && !state.ending; visit++) {
    const index = (visit * 7919) % (width * height);
    const cell: Cell = { row: Math.floor(index / width), column: index % width };
    if (state.field.board[cell.row][cell.column].kind !== 'covered') continue;
    const action = {
      type: state.layout?.[cell.row][cell.column] ? 'flag' : 'reveal',
      cell,
      at: visit,
    } as const;
    actions.push(action);
    state = orThrow(step(state, action)).state;
  }
  return { start, actions };
}

function run({ start, actions }: Script): minesweeper.View {
  let state = start;
  let seen = view(state);
  for (const action of actions) {
    state = orThrow(step(state, action)).state;
    seen = view(state);
  }
  return seen;
}

const median = (runs: number, work: () => unknown): number =>
  quantile(
    Array.from({ length: runs }, () => time(work)),
    0.5,
  );

const games = Array.from({ length: 300 }, (_, index) =>
  script(presets.expert, `moves/${index}`, Infinity),
);
const moves = games.reduce((sum, { actions }) => sum + actions.length, 0);
report(
  'step + view, whole Expert games',
  `${rounded((1000 * moves) / median(11, () => games.map(run)))} moves a second`,
);

/** Plays whole Expert games, deals included, by drawing from `legalMoves`. Returns the steps taken. */
function playAtRandom(games: number): number {
  const random = randomStream('moves', 'learner');
  let steps = 0;
  for (let game = 0; game < games; game++) {
    for (let state = orThrow(create(presets.expert, `learner/${game}`)); !state.ending; steps++) {
      const legal = legalMoves(view(state));
      state = orThrow(step(state, { ...legal[random.below(legal.length)], at: 0 })).state;
    }
  }
  return steps;
}

const randomSteps = playAtRandom(2000);
report(
  'Expert, choosing from legalMoves',
  `${rounded((1000 * randomSteps) / cpuTime(() => playAtRandom(2000)))} steps a CPU second`,
);

for (const length of [2000, 20_000, 200_000]) {
  const match = orThrow(startMatch(setups.expert, 'many'));
  const flag = { type: 'flag', cell: { row: 0, column: 0 }, at: 0 } as const;
  const flags = Array.from({ length }, () => flag);
  report(
    `advanceAll, ${length} actions`,
    `${rounded(median(11, () => advanceAll(match, flags)))} ms`,
  );
}

const sides = [30, 100, 300, 1000];
for (const side of sides) {
  const { start, actions } = script(
    { width: side, height: side, mines: (side * side) / 5 },
    'side',
    300,
  );
  // The first reveal deals the board, which has to take time in proportion to its area.
  const underWay = { start: orThrow(step(start, actions[0])).state, actions: actions.slice(1) };
  report(
    `a move on ${side}×${side}`,
    `${rounded((1000 * median(51, () => run(underWay))) / underWay.actions.length)} µs`,
  );
}

for (const side of sides) {
  const empty = Array.from({ length: side }, () => Array.from({ length: side }, () => 0));
  const took = median(11, () => floodReveal(empty, [{ row: 0, column: 0 }]));
  report(
    `a flood over all of ${side}×${side}`,
    `${rounded(took)} ms, ${rounded((1e6 * took) / side ** 2)} ns a cell`,
  );
}

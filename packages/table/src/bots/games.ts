import {
  failed,
  setups,
  succeed,
  type AnyView,
  type Cell,
  type Diagram,
  type Grid,
  type Move,
  type Result,
  type Setup,
  type TypesOf,
} from '@gridops/engine';
import * as ships from '@gridops/engine/battleship';
import * as mines from '@gridops/engine/minesweeper';
import * as puzzles from '@gridops/engine/solitaire';

/** What a view tells a solver. One of a game in play knows the size of its salvo. */
export type Evidence =
  | { readonly game: 'minesweeper'; readonly position: mines.Position }
  | { readonly game: 'battleship'; readonly position: ships.Position; readonly salvo?: number };

/** What a finished game is measured by, besides who won it. */
export interface Measures {
  readonly shots?: number;
  readonly score?: number;
}

export type Measure = 'wins' | keyof Measures;

/** The game for one on which a bot is measured, and by what. */
export interface BotTask {
  readonly setup: Setup;
  readonly measures: readonly Measure[];
}

/** What bots and their runs need to know of one game. */
interface BotGame<View extends AnyView, Config = TypesOf<View>['config']> {
  evidenceIn(view: View): Evidence;
  diagramOf(view: View): Diagram;
  task(config: Config): Result<BotTask>;
  measure?(view: View): Measures;
  /** How many cells complete the turn. */
  shots(view: View): number;
  /** Whether an answer may name more, to be played for as long as the turn lasts. */
  readonly takesMore: boolean;
  /** What naming a cell does. */
  moveAt(cell: Cell): Move;
  /** What naming it again does, for a learner who has no other way to mend a mistake. */
  takingBack?(view: View, cell: Cell): Move | null;
  /** The only move that the rules allow, which a bot is not asked for. */
  forcedMove?(view: View): Move | null;
  /** The move that must come before any other, made for a bot that leaves it out. */
  preparation?(view: View): Move | null;
  /** How many bombs or ships each cell holds, from the view of a finished game. */
  layoutOf(view: View): Grid<number>;
}

function bombsUnder(square: mines.Square): number {
  if ('mines' in square) return square.mines;
  // At the end, a flag that is not shown to be wrong is right.
  return square.kind === 'flag' ? square.flags : 0;
}

const digging: Omit<BotGame<mines.View | mines.DuelView>, 'task'> = {
  evidenceIn: (view) => ({ game: 'minesweeper', position: mines.toPosition(view) }),
  diagramOf: mines.diagramOf,
  shots: () => 1,
  takesMore: true,
  moveAt: (cell) => ({ type: 'reveal', cell }),
  forcedMove: (view) =>
    view.status === 'ready' && view.start ? { type: 'reveal', cell: view.start } : null,
  layoutOf: (view) => mines.ownBoard(view).board.map((squares) => squares.map(bombsUnder)),
};

/** A bot has no kits, since it would never fail a defusal. */
const sweeping = (config: mines.Config): Result<BotTask> =>
  succeed({ setup: { game: 'minesweeper', config: { ...config, kits: 0 } }, measures: ['wins'] });

const firing: Omit<BotGame<ships.View>, 'task'> = {
  evidenceIn: (view) => ({
    game: 'battleship',
    position: ships.toPosition(view),
    salvo: Math.max(ships.targetOf(view).salvo, 1),
  }),
  diagramOf: ships.diagramOf,
  shots(view) {
    const { salvo, aimed } = ships.targetOf(view);
    return salvo - aimed.length;
  },
  takesMore: false,
  moveAt: (cell) => ({ type: 'fire', cell }),
  preparation: ({ status }) => (status === 'placing' ? { type: 'place' } : null),
  layoutOf(view) {
    const { marks, fleet } = ships.targetOf(view);
    const layout = marks.map((line) => line.map(() => 0));
    for (const { row, column } of fleet?.flatMap(({ cells }) => cells) ?? [])
      layout[row][column] = 1;
    return layout;
  },
};

const hunting: BotGame<ships.SoloView> = {
  ...firing,
  task: (config) =>
    succeed({ setup: { game: 'battleship', config }, measures: ['wins', 'shots', 'score'] }),
  measure({ config, target: { tally, points }, ending }) {
    if (ending !== 'resigned') return { shots: tally.shots, score: points };
    // Giving up must never pay, so it counts as firing every shot there is, and missing.
    const turns = config.extraShotOnHit ? null : config.rounds;
    const shots = Math.min(config.width * config.height, (turns ?? Infinity) * config.salvo);
    return { shots, score: Math.min(0, shots * config.scoring.miss) };
  },
};

const battling: BotGame<ships.VersusView> = {
  ...firing,
  // One side's task is to sink a fleet. Nobody fires back, so a salvo by ships keeps every shot.
  task(forTwo) {
    const checked = ships.checkConfig(forTwo);
    if (failed(checked)) return checked;
    const rules = checked.right;
    const salvo = rules.salvoByShips ? rules.deployed : rules.salvo;
    const config = { ...rules, players: 1, computer: null, salvo, salvoByShips: false } as const;
    return succeed({
      setup: { game: 'battleship', config },
      measures: rules.scoreBy === 'points' ? ['shots', 'score'] : ['shots'],
    });
  },
  measure(view) {
    const { tally, points } = ships.targetOf(view);
    return { shots: tally.shots, score: points };
  },
};

const marking: BotGame<puzzles.View> = {
  evidenceIn: (view) => ({ game: 'battleship', position: puzzles.toPosition(view) }),
  diagramOf: puzzles.diagramOf,
  task: (config) => succeed({ setup: { game: 'solitaire', config }, measures: ['wins'] }),
  shots: () => 1,
  takesMore: true,
  moveAt: (cell) => ({ type: 'mark', cells: [cell], mark: 'ship' }),
  takingBack: ({ squares }, cell) =>
    squares[cell.row][cell.column].mark === 'ship'
      ? { type: 'mark', cells: [cell], mark: 'unknown' }
      : null,
  layoutOf: ({ squares }) => squares.map((line) => line.map(({ mark }) => Number(mark === 'ship'))),
};

// Apart from the screens' table of games, so that no screen bundles it.
const games: { readonly [View in AnyView as View['game']]: BotGame<View> } = {
  minesweeper: { ...digging, task: sweeping },
  duel: {
    ...digging,
    task: ({ board = setups.duel.config.board }) => sweeping({ ...board, noGuess: true }),
  },
  battleship: hunting,
  versus: battling,
  solitaire: marking,
};

export const botGameOf = ({ game }: Pick<Setup, 'game'>): BotGame<AnyView> => games[game];

export const evidenceIn = (view: AnyView): Evidence => botGameOf(view).evidenceIn(view);

export const botTaskFor = (setup: Setup): Result<BotTask> => botGameOf(setup).task(setup.config);

import { targetOf } from '../battleship/to-position';
import type { AnyView, TypesOf } from '../catalogue';
import { neighbours, sameCell, type Cell } from '../core/grid';
import { strengths, type Strength } from '../core/odds';
import { randomStream, readSeed, type Random } from '../core/random';
import { fail, failed, succeed, type Result } from '../core/result';
import { liveEnds } from '../minesweeper/defusal';
import type { DuelView } from '../minesweeper/duel/view';
import { ownBoard } from '../minesweeper/to-position';
import type { View as MineView } from '../minesweeper/view';
import type { Move } from '../record/match';
import { suggestFor } from './solve-view';

/** What the computer does next. */
export interface BotTurn<Each = Move> {
  /** The moves to make, in order. Stop early if one of them ends the game. */
  readonly moves: readonly Each[];
  /** The milliseconds that a person might take over them, for an opponent to wait first. */
  readonly pause: number;
}

/** How the computer plays. */
export interface BotOptions {
  /** `hard` by default. Solo Minesweeper is always played at full strength. */
  readonly strength?: Strength;
  /** Varies its choices. The same view and seed always give the same turn. */
  readonly seed?: string;
}

/** In a duel: the mean time for a move, the chance of a careless one, and how many cells it weighs. */
const duellists = {
  easy: { pace: 3400, carelessness: 0.012, weighs: 1 },
  medium: { pace: 2100, carelessness: 0.003, weighs: 3 },
  hard: { pace: 1100, carelessness: 0, weighs: Infinity },
} as const;

/** A game taken over from a person may have flags in the way, which are cycled off first. */
function revealing(view: MineView | DuelView, cell: Cell): Move[] {
  const { rules, board } = ownBoard(view);
  const square = board[cell.row][cell.column];
  const clicks = square.kind === 'flag' ? rules.maxPerCell + 1 - square.flags : 0;
  return [
    ...Array.from({ length: clicks }, (): Move => ({ type: 'flag', cell })),
    { type: 'reveal', cell },
  ];
}

function duelTurn(
  view: DuelView,
  safe: readonly Cell[],
  strength: Strength,
  random: Random,
): BotTurn {
  const { pace, carelessness, weighs } = duellists[strength];
  const player = view.viewer === 1 ? 1 : 0;
  const { board } = view.sides[player];
  const coveredAround = (cell: Cell): Cell[] =>
    neighbours(view.config.board, cell).filter(
      ({ row, column }) => board[row][column].kind === 'covered',
    );
  const isSafe = (cell: Cell): boolean => safe.some((other) => sameCell(other, cell));
  // A cell with no doubtful neighbour may be a zero, and one beside much unknown ground may open it.
  const promise = (cell: Cell): number =>
    coveredAround(cell).reduce((sum, other) => sum + (isSafe(other) ? 2 : 1), 0);

  const from = random.below(safe.length);
  const weighed = [...safe.slice(from), ...safe.slice(0, from)].slice(0, weighs);
  const chosen = weighed.reduce((best, cell) => (promise(cell) > promise(best) ? cell : best));
  const slipped = random.fraction() < carelessness ? coveredAround(chosen).at(0) : undefined;

  // People take longer when little is on offer, and hurry when their clock is low.
  const thought =
    pace * (0.45 + random.fraction() * random.fraction() * 2) * (safe.length < 3 ? 1.4 : 1);
  const pause = Math.max(Math.min(thought, view.clock.remaining[player] / 6), pace / 3);
  return { moves: revealing(view, slipped ?? chosen), pause: Math.round(pause) };
}

/**
 * The computer's turn in any of the four games, from a view and so from no more than a person sees.
 *
 * @example
 * ```ts
 * const { moves } = orThrow(botTurn(viewOf(match, 1), { strength: 'medium' }));
 * ```
 */
export function botTurn<View extends AnyView>(
  view: View,
  options?: BotOptions,
): Result<BotTurn<Move<TypesOf<View>['action']>>>;
export function botTurn(
  view: AnyView,
  { strength = 'hard', seed = 'bot' }: BotOptions = {},
): Result<BotTurn> {
  if (!strengths.includes(strength))
    return fail('invalid-config', `The strength must be one of: ${strengths.join(', ')}.`);
  if (view.over) return fail('game-over', 'The game is over.');
  if ('waitingFor' in view && !view.waitingFor.some((player) => player === view.viewer)) {
    return fail('not-your-turn', 'It is not your turn.');
  }
  if (view.status === 'placing') return succeed({ moves: [{ type: 'place' }], pause: 0 });
  if (view.status === 'paused') return succeed({ moves: [{ type: 'resume' }], pause: 0 });
  if (view.game === 'minesweeper' && view.defusal) {
    const { puzzle, cut } = view.defusal;
    const wires = liveEnds(puzzle).filter((wire) => !cut.includes(wire));
    return succeed({ moves: wires.map((wire) => ({ type: 'cut', wire })), pause: 0 });
  }

  const normalSeed = readSeed(seed);
  if (failed(normalSeed)) return normalSeed;
  const suggestion = suggestFor(view, { strength, seed });
  if (failed(suggestion)) return suggestion;
  const { cells } = suggestion.right;
  if (view.game === 'minesweeper')
    return succeed({ moves: cells.flatMap((cell) => revealing(view, cell)), pause: 0 });

  const progress = view.game === 'duel' ? view.clock.since : targetOf(view).rounds.length;
  const random = randomStream(normalSeed.right, `bot/${progress}`);
  if (view.game === 'duel') return succeed(duelTurn(view, cells, strength, random));
  return succeed({
    moves: cells.map((cell) => ({ type: 'fire', cell })),
    pause: 600 + random.below(400),
  });
}

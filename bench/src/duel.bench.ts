import {
  advance,
  botTurn,
  orThrow,
  randomStream,
  stamp,
  startFreshMatch,
  strengths,
  viewOf,
  type BotTurn,
  type Cell,
  type Move,
  type Random,
  type Strength,
} from '@gridops/engine';
import {
  presets,
  probabilities,
  timeControls,
  toPosition,
  type DuelAction,
  type DuelView,
} from '@gridops/engine/minesweeper';
import { report, rounded, wanted } from './measure';

const games = Number(process.env.GAMES ?? 400);

const isBeside = (one: Cell, other: Cell): boolean =>
  Math.abs(one.row - other.row) <= 1 && Math.abs(one.column - other.column) <= 1;

/**
 * A sound player with no plan, who takes 4 s a move. It flags every certain bomb, and then makes any
 * safe chord, or failing that opens any safe cell.
 */
function chorder(view: DuelView, random: Random): BotTurn<Move<DuelAction>> {
  const { board } = view.sides[0];
  const { cells: risks } = orThrow(probabilities(toPosition(view)));
  const cells = board.flatMap((line, row) => line.map((_, column) => ({ row, column })));
  const closed = cells.filter(({ row, column }) => board[row][column].kind !== 'clue');
  const mined = closed.filter(({ row, column }) => risks[row][column] === 1);
  const safe = closed.filter(({ row, column }) => risks[row][column] === 0);
  const chords = cells.filter((cell) => {
    const square = board[cell.row][cell.column];
    return (
      square.kind === 'clue' &&
      safe.some((other) => isBeside(cell, other)) &&
      mined.filter((other) => isBeside(cell, other)).length === square.clue
    );
  });
  const [type, choices] =
    chords.length > 0 ? (['chord', chords] as const) : (['reveal', safe] as const);
  const flags = mined
    .filter(({ row, column }) => board[row][column].kind === 'covered')
    .map((cell) => ({ type: 'flag', cell }) as const);
  return { moves: [...flags, { type, cell: choices[random.below(choices.length)] }], pause: 4000 };
}

/** A duel between the chorder and the computer, as it ends. They take turns to start. */
function play(board: keyof typeof presets, computer: Strength, game: number): DuelView {
  const first = game % 2 === 0 ? 0 : 1;
  const config = { board: presets[board], clock: timeControls['3+2'], computer, first } as const;
  const random = randomStream(`duel ${game}`, 'chorder');
  let match = orThrow(startFreshMatch({ game: 'duel', config }, () => `${random.fraction()}`));
  for (let now = 0; ;) {
    const player = viewOf(match).turn;
    if (player === null) return viewOf(match);
    const view = viewOf(match, player);
    const { moves, pause } =
      player === 0
        ? chorder(view, random)
        : orThrow(botTurn(view, { strength: computer, seed: match.record.seed }));
    now += pause;
    for (const move of moves) {
      if (match.state.outcome) break;
      match = orThrow(advance(match, stamp(match, move, player, now))).match;
    }
  }
}

for (const board of ['beginner', 'intermediate'] as const) {
  for (const strength of strengths) {
    const title = `${board} 3+2, ${strength} against a chorder`;
    if (!wanted(title)) continue;
    const outcomes = Array.from(
      { length: games },
      (_, game) => play(board, strength, game).outcome,
    );
    const won = outcomes.filter((outcome) => outcome?.winner === 1).length / games;
    const error = Math.sqrt((won * (1 - won)) / games);
    const blown = outcomes.filter((outcome) => outcome?.reason === 'exploded').length / games;
    report(
      title,
      `wins ${rounded(100 * won)}% ± ${(100 * error).toFixed(1)} of ${games}, strikes a bomb in ${rounded(100 * blown)}%`,
    );
  }
}

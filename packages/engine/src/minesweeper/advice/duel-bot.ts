import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { neighbours } from '../../core/adjacency';
import type { BotOptions, Turn } from '../../core/advice';
import { isViewersTurn } from '../../core/game';
import type { Cell } from '../../core/grid';
import type { Odds } from '../../core/odds';
import { randomStream, shuffled, type Random } from '../../core/random';
import { fail, succeed, type Result } from '../../core/result';
import type { Rules } from '../config';
import type { DuelView } from '../duel/view';
import { ownBoard } from '../either-view';
import type { Click } from '../legal-moves';
import { revealing } from './bot';
import { safeMoves, type SafeMove } from './safe-moves';
import { odds, suggestFor } from './solve';

interface Style {
  /** The usual milliseconds for a move. */
  readonly pace: number;
  /** The chance of a careless move, which may strike a bomb. */
  readonly carelessness: number;
  /** The chance that it looks for a chord. */
  readonly chording: number;
  /** How many safe moves it compares. */
  readonly weighs: number;
}

const styles = {
  easy: { pace: 3400, carelessness: 0.006, chording: 0.7, weighs: 1 },
  medium: { pace: 2100, carelessness: 0.002, chording: 1, weighs: 1 },
  hard: { pace: 1100, carelessness: 0, chording: 1, weighs: Infinity },
} as const;

/** What a flood is worth, in cells dug by hand. */
const floodWorth = 2;

/** How many cells a move should open: those that it digs, and more if one of them has no bomb beside it. */
function expectedGain({ digs }: SafeMove, risks: Odds['cells'], rules: Rules): number {
  const floodChance = (cell: Cell): number =>
    neighbours(rules, cell).reduce(
      (chance, { row, column }) => chance * (1 - (risks[row][column] ?? 0)),
      1,
    );
  return digs.length + floodWorth * Math.max(...digs.map(floodChance));
}

function choose(
  safe: SafeMove[],
  risks: Odds['cells'],
  rules: Rules,
  style: Style,
  random: Random,
): SafeMove {
  const chords = safe.filter(({ type }) => type === 'chord');
  const reveals = safe.filter(({ type }) => type === 'reveal');
  const noticed = random.fraction() < style.chording ? chords : [];
  return [...shuffled(noticed, random), ...shuffled(reveals, random)]
    .slice(0, style.weighs)
    .map((move) => ({ move, gain: expectedGain(move, risks, rules) }))
    .reduce((best, each) => (each.gain > best.gain ? each : best)).move;
}

/** The clicks of a move, or now and then a slip on to a covered cell beside it. */
function clicksOf(view: DuelView, move: SafeMove, style: Style, random: Random): Click[] {
  const { rules, board } = ownBoard(view);
  const { type, cell, flagging } = move;
  const beside = neighbours(rules, cell).find(
    ({ row, column }) => board[row][column].kind === 'covered',
  );
  return beside && random.fraction() < style.carelessness
    ? [{ type: 'reveal', cell: beside }]
    : [...flagging, { type, cell }];
}

/** People take longer when little is on offer, and hurry when their clock is low. */
function pauseFor(
  { clock, viewer }: DuelView,
  choices: number,
  { pace }: Style,
  random: Random,
): number {
  const thought =
    pace * (0.45 + random.fraction() * random.fraction() * 2) * (choices < 3 ? 1.4 : 1);
  const affordable = clock.remaining[viewer === 1 ? 1 : 0] / 6;
  return Math.round(Math.max(Math.min(thought, affordable), pace / 3));
}

/**
 * One turn in a duel, chosen and timed as a person of the given strength might. Turns alternate, so
 * the race goes to whoever opens most in each.
 */
export function duelTurn(
  view: DuelView,
  { strength, seed }: Required<BotOptions>,
): Result<Turn<Click>> {
  if (!isViewersTurn(view)) return fail('not-your-turn', 'It is not your turn.');
  const style = styles[strength];
  const random = randomStream(seed, `bot/${view.clock.since}`);
  const { rules, board } = ownBoard(view);
  return pipe(
    odds(view),
    E.flatMap(({ cells: risks }) => {
      const safe = safeMoves(board, risks, rules);
      const pause = pauseFor(view, safe.length, style, random);
      if (safe.length > 0) {
        const move = choose(safe, risks, rules, style, random);
        return succeed({ moves: clicksOf(view, move, style, random), pause });
      }
      // The board needs no guess, but on a huge one the odds may be estimates that prove nothing.
      return pipe(
        suggestFor(view),
        E.map(({ cells }) => ({ moves: revealing(view, cells[0]), pause })),
      );
    }),
  );
}

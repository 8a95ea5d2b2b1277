import {
  cellName,
  elapsed,
  timeLeft,
  type Cell,
  type ChessClock,
  type Player,
  type Stopwatch,
} from '@gridops/engine';
import { formatClock, formatMinutes, lowTime } from '../wording/formats';

interface Labelled {
  readonly label: string;
  /** For a caption with little room. */
  readonly short?: string;
}

export interface Figure extends Labelled {
  readonly kind: 'figure';
  readonly value: string | number;
}

/** A small count, which may be drawn as a row of things. */
export interface Pips extends Labelled {
  readonly kind: 'pips';
  readonly thing: 'kit' | 'miss';
  readonly count: number;
  readonly of: number;
}

/** The shots gathered for a salvo. */
export interface Salvo extends Labelled {
  readonly kind: 'salvo';
  readonly aimed: readonly Cell[];
  readonly of: number;
}

export interface Timer extends Labelled {
  readonly kind: 'timer';
  readonly timer: Stopwatch;
  /** Whether it counts in seconds alone, as a minefield's always has. */
  readonly inSeconds: boolean;
}

/** The face over a minefield, which also starts a new game. */
export interface Smiley {
  readonly kind: 'smiley';
  readonly mood: 'calm' | 'tense' | 'asleep' | 'won' | 'lost';
}

/** One player's half of a chess clock, with their progress. Its label is their name. */
export interface Clock extends Labelled {
  readonly kind: 'clock';
  readonly player: Player;
  readonly own: boolean;
  readonly clock: ChessClock;
  /** The milliseconds that each player began with. */
  readonly initial: number;
  readonly state: 'running' | 'waiting' | 'won' | 'over';
  readonly away: boolean;
  readonly percent: number;
}

export type Gauge = Figure | Pips | Salvo | Timer | Smiley | Clock;

/** The milliseconds on a clock at the game's time `now`. */
export const timeOn = ({ clock, player }: Clock, now: number): number =>
  Math.floor(timeLeft(clock, player, now));

/** What a gauge reads at the game's time `now`. */
export function readingOf(gauge: Exclude<Gauge, Smiley>, now: number): string {
  switch (gauge.kind) {
    case 'figure':
      return String(gauge.value);
    case 'pips':
      return `${gauge.count} of ${gauge.of}`;
    case 'salvo': {
      const cells = gauge.aimed.length > 0 ? ` (${gauge.aimed.map(cellName).join(' ')})` : '';
      return `${gauge.aimed.length} of ${gauge.of}${cells}`;
    }
    case 'timer': {
      const time = elapsed(gauge.timer, now);
      return gauge.inSeconds ? String(Math.floor(time / 1000)) : formatMinutes(time);
    }
    case 'clock':
      return formatClock(timeOn(gauge, now));
  }
}

/** The milliseconds from `now` until a gauge will read otherwise by itself, or Infinity. */
export function changesIn(gauge: Gauge, now: number): number {
  if (gauge.kind === 'timer' && gauge.timer.since !== null)
    return 1000 - (elapsed(gauge.timer, now) % 1000);
  const left = gauge.kind === 'clock' && gauge.state === 'running' ? timeOn(gauge, now) : 0;
  return left > 0 ? (left % (left < lowTime ? 100 : 1000)) + 1 : Infinity;
}

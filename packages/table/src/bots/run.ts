import {
  failed,
  startMatch,
  succeed,
  type AnyView,
  type GameRecord,
  type Result,
  type Setup,
  type Strength,
} from '@gridops/engine';
import { solverBot, type Fault } from './bot';
import { botGameOf, type Measures } from './games';
import { playOut } from './play-out';
import { programBot, type Channel } from './protocol';
import { seedAt } from './seeds';

/** The engine's solver, or a program. */
export type Entrant = { readonly strength?: Strength } | { readonly command: string };

/** A run of games, as plain data that a thread can be sent. */
export interface Run {
  /** In a game for two, the entrants meet. Otherwise each plays alone. */
  readonly setup: Setup;
  readonly seed: string;
  readonly games: number;
  /** The bot that is measured, and then any that it is compared with. */
  readonly entrants: readonly Entrant[];
  /** Whether to keep the records of the games that the first entrant loses. */
  readonly keepsLost: boolean;
}

/** How one entrant did in one game. */
export interface Showing extends Measures {
  readonly number: number;
  readonly seed: string;
  readonly entrant: number;
  readonly player: number;
  readonly result: AnyView['status'];
  readonly moves: number;
  readonly fault?: Fault;
  readonly record?: GameRecord;
}

/** Plays a run's seeds, one at a time and in any order. */
export class Runner {
  readonly #channels = new Map<string, Channel>();

  constructor(
    private readonly run: Run,
    private readonly connect: (command: string) => Channel,
  ) {}

  /** Every game on the seed of this number: one for each entrant, or two with sides swapped. */
  async play(number: number): Promise<Result<Showing[]>> {
    const { setup, entrants, keepsLost } = this.run;
    const seed = seedAt(this.run.seed, number);
    const match = startMatch(setup, seed);
    if (failed(match)) return match;
    const order = [...entrants.keys()];
    const seatings =
      match.right.game.players === 2 ? [order, [...order].reverse()] : order.map((one) => [one]);

    const showings: Showing[] = [];
    for (const seating of seatings) {
      const bots = seating.map((entrant, player) => {
        const who = entrants[entrant];
        if (!('command' in who)) return solverBot({ strength: who.strength, seed });
        // A copy of the program for each side, or the first game's end would give away the second.
        return programBot(this.#channel(`${entrant}/${player}`, who.command), number);
      });
      const { record, views, moves, faults } = await playOut(match.right, bots);
      for (const [player, entrant] of seating.entries()) {
        const result = views[player].status;
        showings.push({
          ...{ number, seed, entrant, player, result, moves: moves[player], fault: faults[player] },
          ...botGameOf(views[player]).measure?.(views[player]),
          ...(keepsLost && entrant === 0 && result === 'lost' && { record }),
        });
      }
    }
    return succeed(showings);
  }

  #channel(seat: string, command: string): Channel {
    const channel = this.#channels.get(seat) ?? this.connect(command);
    this.#channels.set(seat, channel);
    return channel;
  }
}

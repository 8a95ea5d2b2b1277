import {
  advance,
  fail,
  failed,
  rematchOf,
  stamp,
  succeed,
  undo,
  unrank,
  viewOf,
  whyUnranked,
  type AnyEvent,
  type Match,
  type Move,
  type Player,
  type Result,
  type Setup,
  type Strength,
} from '@gridops/engine';
import type { Advisor } from './advisor';
import { Listeners } from './listeners';
import { computerIn, seatsIn, timeIn } from './records';
import type { Snapshot, Table, TableListener } from './table';

export interface LocalTableOptions {
  /** Plays the computer's side, in a game whose config has one. */
  readonly advisor: Advisor;
  readonly name?: string;
  /** Whether the computer moves at once, rather than after a pause as a person would. */
  readonly instant?: boolean;
  /** Milliseconds that the game had run since its last action, when it is resumed. */
  readonly idle?: number;
}

type Timer = ReturnType<typeof setTimeout>;

/** A game on this machine, for player 0. It stamps the time, passes deadlines and plays the computer. */
export class LocalTable implements Table {
  readonly #options: LocalTableOptions;
  readonly #listeners = new Listeners<readonly AnyEvent[]>();
  #origin: number;
  #match: Match;
  #snapshot: Snapshot;
  #deadline: Timer | undefined;
  #computerTurn: Promise<void> | undefined;
  #wakeComputer: (() => void) | undefined;
  /** Counts undos, so that a turn worked out before one is dropped. */
  #era = 0;
  #closed = false;

  constructor(match: Match, options: LocalTableOptions) {
    this.#options = options;
    this.#origin = performance.now() - timeIn(match.record) - (options.idle ?? 0);
    this.#match = match;
    this.#snapshot = this.#takeSnapshot();
    this.#schedule();
  }

  get match(): Match {
    return this.#match;
  }

  snapshot(): Snapshot {
    return this.#snapshot;
  }

  now(): number {
    return Math.max(Math.floor(performance.now() - this.#origin), timeIn(this.#match.record));
  }

  send(move: Move): Promise<Result<null>> {
    return Promise.resolve(this.#play(move, 0));
  }

  subscribe(listener: TableListener): () => void {
    return this.#listeners.add(listener);
  }

  unrank(reason: 'hint' | 'training'): void {
    if (!this.#snapshot.view.over) this.#change(unrank(this.#match, reason), []);
  }

  /** Takes back the player's last move, and any reply to it. */
  undo(): Result<null> {
    if (this.#match.record.game === 'duel') return fail('not-now', 'A duel has no undo.');
    const earlier = undo(this.#match, 0);
    if (failed(earlier)) return earlier;
    this.#era++;
    this.#wakeComputer?.();
    // The time goes back too, or a pause that was taken back would count as play.
    this.#origin = performance.now() - timeIn(earlier.right.record);
    this.#change(earlier.right, []);
    return succeed(null);
  }

  /** What to play next: a rematch, or the same board again if its layout was given and not dealt. */
  again(): Setup {
    const { record } = this.#match;
    return 'layout' in record.config ? record : rematchOf(this.#snapshot.view);
  }

  /** Resolves once the computer has nothing more to do. */
  async settled(): Promise<void> {
    while (this.#computerTurn) await this.#computerTurn;
  }

  close(): void {
    this.#closed = true;
    this.#era++;
    clearTimeout(this.#deadline);
    this.#wakeComputer?.();
    this.#listeners.clear();
  }

  #takeSnapshot(): Snapshot {
    const { record } = this.#match;
    return {
      view: viewOf(this.#match, 0),
      viewer: 0,
      seats: seatsIn(record, [this.#options.name ?? 'You']),
      unranked: whyUnranked(record),
      pending: [],
      record,
    };
  }

  #play(move: Move, player: Player): Result<null> {
    if (this.#closed) return fail('not-now', 'The table is closed.');
    const next = advance(this.#match, stamp(this.#match, move, player, this.now()));
    if (failed(next)) return next;
    this.#change(next.right.match, next.right.events);
    return succeed(null);
  }

  #change(match: Match, events: readonly AnyEvent[]): void {
    this.#match = match;
    this.#snapshot = this.#takeSnapshot();
    this.#schedule();
    this.#listeners.tell(events);
  }

  #schedule(): void {
    clearTimeout(this.#deadline);
    if (this.#closed) return;
    const { view } = this.#snapshot;
    if (typeof view.deadline === 'number') {
      this.#deadline = setTimeout(
        () => this.#play({ type: 'tick' }, 0),
        view.deadline - this.now() + 1,
      );
    }
    const strength = computerIn(this.#match.record);
    if (strength && !this.#computerTurn && 'waitingFor' in view && view.waitingFor.includes(1)) {
      this.#computerTurn = this.#playComputer(strength).then(() => {
        this.#computerTurn = undefined;
        this.#schedule();
      });
    }
  }

  async #playComputer(strength: Strength): Promise<void> {
    const era = this.#era;
    const turn = await this.#options.advisor.botTurn(viewOf(this.#match, 1), {
      strength,
      seed: this.#match.record.seed,
    });
    if (era === this.#era && !failed(turn) && !this.#options.instant)
      await this.#wait(turn.right.pause);
    if (era !== this.#era) return;
    // A computer that cannot move gives up, rather than leave the player waiting for ever.
    const moves: readonly Move[] = failed(turn) ? [] : turn.right.moves;
    const stuck = moves.length === 0 || moves.some((move) => failed(this.#play(move, 1)));
    if (stuck) this.#play({ type: 'forfeit' }, 1);
  }

  #wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#wakeComputer = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

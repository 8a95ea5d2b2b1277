import {
  advance,
  fail,
  failed,
  rematchOf,
  stamp,
  succeed,
  traitsOf,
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
import type { Advisor } from '../advice/advisor';
import { Listeners } from '../listeners';
import { seatsIn, timeIn } from '../records';
import { checkBegun, type Snapshot, type Table, type TableListener } from '../table';

export interface LocalTableOptions {
  /** Plays the computer's side, in a game whose config has one. */
  readonly advisor: Advisor;
  readonly name?: string;
  /** Whether the computer moves at once, rather than after a pause as a person would. */
  readonly instant?: boolean;
  /** Milliseconds that the game had run since its last action, when it is resumed. */
  readonly idle?: number;
}

/** Milliseconds before a chess clock starts, as on a server. */
const countdownTime = 3000;

type Timer = ReturnType<typeof setTimeout>;

/** A game on this machine, for player 0. It stamps the time, passes deadlines and plays the computer. */
export class LocalTable implements Table {
  readonly advised = new Listeners<null>();
  readonly #options: LocalTableOptions;
  readonly #listeners = new Listeners<readonly AnyEvent[]>();
  #origin: number;
  #match: Match;
  #snapshot: Snapshot;
  #deadline: Timer | undefined;
  #countdown: Timer | undefined;
  #computerTurn: Promise<void> | undefined;
  #wakeComputer: (() => void) | undefined;
  /** Why the computer could not move, and the game's time then, which stands still meanwhile. */
  #stall: { readonly reason: string; readonly at: number } | undefined;
  /** Counts undos and restores, so that a turn worked out before one is dropped. */
  #generation = 0;
  #closed = false;

  constructor(match: Match, options: LocalTableOptions) {
    this.#options = options;
    this.#match = match;
    this.#snapshot = this.#takeSnapshot();
    // The computer cannot have moved while the game was shut, so that time is not held against it.
    const idle = this.#snapshot.view.waitingFor.includes(1) ? 0 : (options.idle ?? 0);
    this.#origin = performance.now() - timeIn(match.record) - idle;
    this.#schedule();
  }

  get match(): Match {
    return this.#match;
  }

  snapshot(): Snapshot {
    return this.#snapshot;
  }

  now(): number {
    if (this.#stall) return this.#stall.at;
    return Math.max(Math.floor(performance.now() - this.#origin), timeIn(this.#match.record));
  }

  startsIn(): number {
    return Math.max(this.#origin - performance.now(), 0);
  }

  /** Puts off the start of a game in which nobody has moved. Call it as soon as the table is made. */
  countDown(milliseconds = countdownTime): void {
    if (this.#match.record.actions.length > 0) return;
    this.#origin = performance.now() + milliseconds;
    clearTimeout(this.#countdown);
    this.#countdown = setTimeout(() => {
      this.#countdown = undefined;
      this.#change(this.#match, []);
    }, milliseconds);
    this.#change(this.#match, []);
  }

  send(move: Move): Promise<Result<null>> {
    const begun = checkBegun(this.#countdown !== undefined, move);
    return Promise.resolve(failed(begun) ? begun : this.#play(move, 0));
  }

  subscribe(listener: TableListener): () => void {
    return this.#listeners.add(listener);
  }

  unrank(reason: 'hint' | 'training'): void {
    if (!this.#snapshot.view.over) this.#change(unrank(this.#match, reason), []);
  }

  retry(): void {
    if (this.#stall) this.#change(this.#match, []);
  }

  /** Takes back the player's last move, and any reply to it. */
  undo(): Result<null> {
    if (!traitsOf(this.#match.record).undoable) return fail('not-now', 'This game has no undo.');
    const earlier = undo(this.#match, 0);
    if (failed(earlier)) return earlier;
    // The time goes back too, or a pause that was taken back would count as play.
    this.restore(earlier.right, 0);
    return succeed(null);
  }

  /** Carries on from another point of the game, `idle` milliseconds after its last action or else at the same time. */
  restore(match: Match, idle?: number): void {
    this.#generation++;
    this.#wakeComputer?.();
    this.#unstall();
    if (idle !== undefined) this.#origin = performance.now() - timeIn(match.record) - idle;
    this.#change(match, []);
  }

  /** What to play next: a rematch, or the same board again if its layout was given and not dealt. */
  again(): Setup {
    const { record } = this.#match;
    return traitsOf(record).dealt ? rematchOf(this.#snapshot.view) : record;
  }

  /** Resolves once the computer has nothing more to do. */
  async settled(): Promise<void> {
    while (this.#computerTurn) await this.#computerTurn;
  }

  close(): void {
    this.#closed = true;
    this.#generation++;
    clearTimeout(this.#deadline);
    clearTimeout(this.#countdown);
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
      countdown: this.#countdown !== undefined,
      stalled: this.#stall?.reason,
    };
  }

  #play(move: Move, player: Player): Result<null> {
    if (this.#closed) return fail('not-now', 'The table is closed.');
    const next = advance(this.#match, stamp(this.#match, move, player, this.now()));
    if (failed(next)) return next;
    this.#change(next.right.match, next.right.events);
    return succeed(null);
  }

  #unstall(): void {
    if (this.#stall && this.startsIn() === 0) this.#origin = performance.now() - this.#stall.at;
    this.#stall = undefined;
  }

  /** Any change gives a stalled computer another try. */
  #change(match: Match, events: readonly AnyEvent[]): void {
    this.#unstall();
    this.#match = match;
    this.#show(events);
  }

  #show(events: readonly AnyEvent[]): void {
    this.#snapshot = this.#takeSnapshot();
    this.#schedule();
    this.#listeners.tell(events);
  }

  #schedule(): void {
    clearTimeout(this.#deadline);
    if (this.#closed || this.#stall) return;
    const { view } = this.#snapshot;
    if (typeof view.deadline === 'number') {
      this.#deadline = setTimeout(
        () => this.#play({ type: 'tick' }, 0),
        this.startsIn() + view.deadline - this.now() + 1,
      );
    }
    const strength = traitsOf(this.#match.record).computer;
    if (strength && !this.#computerTurn && view.waitingFor.includes(1)) {
      this.#computerTurn = this.#playComputer(strength).then(() => {
        this.#computerTurn = undefined;
        this.#schedule();
      });
    }
  }

  async #playComputer(strength: Strength): Promise<void> {
    const generation = this.#generation;
    const turn = await this.#options.advisor.botTurn(viewOf(this.#match, 1), {
      strength,
      seed: this.#match.record.seed,
    });
    if (generation === this.#generation && !failed(turn) && !this.#options.instant)
      await this.#wait(this.startsIn() + turn.right.pause);
    if (generation !== this.#generation) return;
    // A listener may restore the game between one move of a turn and the next.
    const isRefused = (move: Move): boolean =>
      generation === this.#generation && failed(this.#play(move, 1));
    const isStuck =
      failed(turn) || turn.right.moves.length === 0 || turn.right.moves.some(isRefused);
    if (!isStuck || this.#snapshot.view.over) return;
    // To forfeit, or to lose on time, would hand the player a win that nobody played for.
    const reason = failed(turn) ? turn.left.message : 'It found no move that the rules allow.';
    this.#stall = { reason, at: this.now() };
    this.#show([]);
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

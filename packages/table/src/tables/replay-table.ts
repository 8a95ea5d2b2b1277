import {
  fail,
  failed,
  orThrow,
  replay,
  succeed,
  whyUnranked,
  type AnyEvent,
  type BuiltIn,
  type GameRecord,
  type Match,
  type Result,
  type Viewer,
} from '@gridops/engine';
import { Listeners } from '../listeners';
import { seatsIn, timeIn } from '../records';
import type { Snapshot, Table, TableListener } from '../table';

interface Frame {
  readonly state: BuiltIn['state'];
  readonly events: readonly AnyEvent[];
}

/** A recorded game that a screen can step through. It takes no moves. */
export class ReplayTable implements Table {
  readonly #listeners = new Listeners<readonly AnyEvent[]>();
  /** The game after no actions, after one, and so on, as far as it has been played. */
  readonly #frames: Frame[];
  #position = 0;
  #snapshot: Snapshot;

  /** Opens a match before its first action. Its reader is a visitor, unless given. */
  constructor(
    private readonly match: Match,
    private readonly viewer: Viewer = 0,
    private readonly names: readonly string[] = [],
    private readonly reader: Viewer = 'spectator',
  ) {
    const { game, record } = match;
    this.#frames = [{ state: orThrow(game.create(record.config, record.seed)), events: [] }];
    this.#snapshot = this.#takeSnapshot();
  }

  /** The same for a record, all of which it checks. */
  static open(
    record: GameRecord,
    viewer?: Viewer,
    names?: readonly string[],
    reader?: Viewer,
  ): Result<ReplayTable> {
    const match = replay(record);
    return failed(match) ? match : succeed(new ReplayTable(match.right, viewer, names, reader));
  }

  /** How many actions have been played. At a reviewed move's `index`, the board is as its player saw it. */
  get position(): number {
    return this.#position;
  }

  get length(): number {
    return this.match.record.actions.length;
  }

  /** Goes to a position. Listeners hear events only for a single step forward. */
  seek(position: number): void {
    const { game, record } = this.match;
    const from = this.#position;
    this.#position = Math.min(Math.max(Math.trunc(position) || 0, 0), this.length);
    for (let played = this.#frames.length - 1; played < this.#position; played++) {
      this.#frames.push(orThrow(game.step(this.#frames[played].state, record.actions[played])));
    }
    this.#snapshot = this.#takeSnapshot();
    this.#listeners.tell(this.#position === from + 1 ? this.#frames[this.#position].events : []);
  }

  snapshot(): Snapshot {
    return this.#snapshot;
  }

  now(): number {
    return timeIn(this.match.record, this.#position);
  }

  send(): Promise<Result<null>> {
    return Promise.resolve(fail('not-now', 'This is a replay.'));
  }

  subscribe(listener: TableListener): () => void {
    return this.#listeners.add(listener);
  }

  unrank(): void {
    // The game is already played, so help can no longer change its standing.
  }

  close(): void {
    this.#listeners.clear();
  }

  #takeSnapshot(): Snapshot {
    const { game, record } = this.match;
    const seats = seatsIn(record, this.names);
    const view = game.view(this.#frames[this.#position].state, this.viewer);
    const { viewer, reader } = this;
    return { view, viewer, reader, seats, unranked: whyUnranked(record), pending: [], record };
  }
}

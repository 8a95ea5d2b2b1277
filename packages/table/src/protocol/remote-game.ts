import { failed, succeed, type AnyEvent, type Move, type Result } from '@gridops/engine';
import { Listeners } from '../listeners';
import { checkBegun, type Snapshot, type Table, type TableListener } from '../table';
import type { Notice, Room } from './notices';
import { applyPatch } from './patch';
import type { Ask } from './requests';

type SentMove = (Ask & { type: 'move' })['move'];

/** A game on a server. Once its seats are taken it has a view, and is a {@link Table} for a screen. */
export class RemoteGame implements Table {
  readonly #listeners = new Listeners<readonly AnyEvent[]>();
  #room: Room | undefined;
  #snapshot: Snapshot | undefined;
  #pending: readonly { readonly number: number; readonly move: Move }[] = [];
  #lastSent = 0;
  /** The game's time less this machine's steady clock, so that a wrong wall clock does not matter. */
  #offset = 0;

  constructor(
    readonly id: string,
    private readonly ask: (ask: Ask) => Promise<Result<unknown>>,
    private readonly onClose: () => void,
  ) {}

  /** The same object until something changes. */
  room(): Room {
    if (!this.#room) throw new Error('The game has not been opened.');
    return this.#room;
  }

  /** Only for a room that has a `view`. */
  snapshot(): Snapshot {
    if (!this.#snapshot) throw new Error('The game has not started.');
    return this.#snapshot;
  }

  now(): number {
    return Math.max(performance.now() + this.#offset, 0);
  }

  startsIn(): number {
    return Math.max(-performance.now() - this.#offset, 0);
  }

  async send(move: Move): Promise<Result<null>> {
    // The server would keep the move for the start.
    const begun = checkBegun(this.room().countdown, move);
    if (failed(begun)) return begun;
    const number = (this.#lastSent = Math.max(this.#lastSent, this.room().lastMove) + 1);
    this.#pending = [...this.#pending, { number, move }];
    this.#publish([]);
    const answer = await this.ask({ type: 'move', game: this.id, number, move: move as SentMove });
    if (this.#pending.some((sent) => sent.number === number)) {
      this.#pending = this.#pending.filter((sent) => sent.number !== number);
      this.#publish([]);
    }
    return failed(answer) ? answer : succeed(null);
  }

  subscribe(listener: TableListener): () => void {
    return this.#listeners.add(listener);
  }

  unrank(reason: 'hint' | 'training'): void {
    void this.ask({ type: 'unrank', game: this.id, reason });
  }

  /** Offers a rematch, or accepts one. Its id then appears in the room. */
  rematch(): Promise<Result<unknown>> {
    return this.ask({ type: 'rematch', game: this.id });
  }

  /** Withdraws one's offer of a rematch, or declines the opponent's. */
  cancelRematch(): Promise<Result<unknown>> {
    return this.ask({ type: 'cancel-rematch', game: this.id });
  }

  close(): void {
    this.#listeners.clear();
    this.onClose();
  }

  /** For the client, to pass on what the server says. */
  hear(notice: Notice & { type: 'game' | 'change' }): void {
    if ((notice.type === 'game' ? notice.room.id : notice.game) !== this.id) return;
    const room =
      notice.type === 'game' ? notice.room : this.#room && applyPatch(this.#room, notice.patch);
    if (!room) return;
    this.#room = room;
    this.#offset = notice.now - performance.now();
    this.#pending = this.#pending.filter(({ number }) => number > room.lastMove);
    this.#publish(notice.type === 'change' ? notice.events : []);
  }

  #publish(events: readonly AnyEvent[]): void {
    const { view, viewer, seats, unranked, record, countdown } = this.room();
    if (view)
      this.#snapshot = {
        view,
        viewer,
        seats,
        unranked,
        record,
        countdown,
        pending: this.#pending.map(({ move }) => move),
      };
    this.#listeners.tell(events);
  }
}

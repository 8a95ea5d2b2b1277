import { rematchOf, viewOf, type Move, type Player } from '@gridops/engine';
import { hostAwayWords } from '@gridops/table';
import type { Identity } from '../identity';
import { Queue } from '../queue';
import { Refused } from '../refused';
import type { GameOutline } from '../store/game-outline';
import { isComputersTurn, think, withComputersTurn } from './computer';
import type { Context } from './context';
import { deadlinesOf, leavingMove, type Deadline } from './deadlines';
import { countdownFor, newGame } from './new-game';
import type { GameCopy } from './game-copy';
import { isOver, withEntry, withMove, type Draft, type JournalState } from './journal-state';
import { Audience, seatOf, type RoomSource, type Watcher } from './rooms';

const retryAfter = 500;

/**
 * A game as one process referees it: it takes requests one at a time, tells the audience, and wakes for
 * deadlines and the computer. Other processes may be doing the same, and the database settles it.
 */
export class RefereedGame {
  readonly #queue = new Queue();
  readonly #audience = new Audience();
  /** The served time at which to mark as away the players who no longer have the game open here. */
  #presenceCheckAt: number | null;
  /** Whether the database may hold something that the copy lacks. */
  #stale = false;
  /** Pieces of work in the queue. The timer is set when the last is done. */
  #queued = 0;
  #thinking = false;
  #stopped = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: Context,
    private readonly copy: GameCopy,
    /** Called when there is nothing left to referee and nobody to tell. */
    private readonly onDone: () => void,
  ) {
    this.#presenceCheckAt = context.served() + context.limits.awayAfter;
    this.#setTimer();
  }

  get outline(): GameOutline {
    return this.copy.game;
  }

  /** What is left of the countdown at a served time, or 0. */
  startsIn(served: number): number {
    const { phase, startedAt } = this.outline;
    const { match } = this.copy.state;
    if (phase !== 'playing' || startedAt === null || match.record.actions.length > 0) return 0;
    return Math.min(Math.max(startedAt - served, 0), countdownFor(match, this.context.limits));
  }

  watch(watcher: Watcher): Promise<void> {
    return this.#enqueue(async () => {
      const seat = this.outline.seats.find(({ owner }) => owner === watcher.owner);
      if (seat && seat.process !== this.context.process) await this.#mark(seat.seat, null);
      this.#audience.add(watcher, this.#roomSource());
    });
  }

  unwatch(watcher: Watcher): void {
    this.#audience.remove(watcher);
    this.#presenceCheckAt ??= this.context.served() + this.context.limits.awayAfter;
    this.#setTimer();
  }

  join(identity: Identity): Promise<void> {
    return this.#enqueue(async () => {
      if (seatOf(this.outline, identity.id) !== null) return;
      const { offers, limits, served } = this.context;
      const countdown = countdownFor(this.copy.state.match, limits);
      await offers.join(this.outline, identity, () => served() + countdown);
      await this.copy.catchUp();
      this.#presenceCheckAt = served() + limits.awayAfter;
      if (seatOf(this.outline, identity.id) !== null) return;
      const { phase, seats } = this.outline;
      if (phase === 'waiting') throw new Refused('not-now', hostAwayWords(seats[0].name));
      throw phase === 'cancelled'
        ? new Refused('not-found', 'That game was withdrawn.')
        : new Refused('seat-taken', 'Someone else has taken that seat. You can watch instead.');
    });
  }

  cancel(owner: string): Promise<void> {
    return this.#enqueue(async () => {
      this.#seatOf(owner);
      await this.#withdraw();
      if (this.outline.startedAt !== null)
        throw new Refused('not-now', 'The game has already begun.');
    });
  }

  /** `receivedAt` is a served time: a player is not charged for waiting behind other people. */
  move(owner: string, number: number, move: Move, receivedAt: number): Promise<void> {
    const { movesPerPlayer } = this.context.limits;
    return this.#commit((draft) => {
      const seat = this.#seatOf(owner);
      const { phase, startedAt } = this.outline;
      if (number <= draft.state.lastMoves[seat]) return draft;
      if (startedAt === null || (this.startsIn(receivedAt) > 0 && move.type !== 'resign'))
        throw new Refused('not-now', 'The game has not begun.');
      if (phase === 'cancelled') throw new Refused('not-now', 'The game was called off.');
      if (draft.state.movesSent[seat] >= movesPerPlayer && move.type !== 'resign') {
        throw new Refused(
          'too-many',
          `A player may make at most ${movesPerPlayer} moves in a game.`,
        );
      }
      return withMove(draft, move, seat, receivedAt - startedAt, number);
    });
  }

  unrank(owner: string, reason: 'hint' | 'training'): Promise<void> {
    return this.#commit((draft) => {
      this.#seatOf(owner);
      const needless = this.outline.phase !== 'playing' || draft.state.match.record.unranked;
      return needless ? draft : withEntry(draft, { unranked: reason });
    });
  }

  /** Ends a game that its one player has left. */
  abandon(): Promise<void> {
    return this.#commit((draft) =>
      isOver(draft.state) ? draft : withMove(draft, leavingMove(draft.state), 0, this.#now()),
    );
  }

  /** Resigns for a player who can no longer come back. */
  resignFor(owner: string): Promise<void> {
    return this.#commit((draft) =>
      isOver(draft.state) || this.outline.phase !== 'playing'
        ? draft
        : withMove(draft, { type: 'resign' }, this.#seatOf(owner), this.#now()),
    );
  }

  rematch(owner: string, source: string): Promise<void> {
    const { offers, limits, served } = this.context;
    return this.#enqueue(async () => {
      const seat = this.#seatOf(owner);
      const { phase, offer, seats } = this.outline;
      if (phase === 'cancelled') throw new Refused('not-now', 'That game was never played.');
      if (phase !== 'over') throw new Refused('not-now', 'The game is not over yet.');
      const setup = rematchOf(viewOf(this.copy.state.match, 0));
      const owners = seats.map((taken) => ({ id: taken.owner, name: taken.name }));
      await offers.rematch(this.outline, seat, served, () =>
        newGame(offer, setup, owners, source, !seats[0].standing, limits),
      );
      await this.copy.catchUp();
    });
  }

  cancelRematch(owner: string): Promise<void> {
    return this.#enqueue(async () => {
      this.#seatOf(owner);
      await this.context.offers.cancelRematch(this.outline);
      await this.copy.catchUp();
      if (this.outline.rematch !== null)
        throw new Refused('not-now', 'The rematch has already begun.');
    });
  }

  /** Reads the database again, unless it is known to hold just `count` entries and they are all here. */
  refresh(count = Infinity): void {
    if (this.copy.covers(count)) return;
    const { readings } = this.copy;
    this.#later(async () => {
      // A reading that began after the announcement has seen what it tells of.
      if (this.copy.readings === readings && !this.copy.covers(count)) await this.copy.catchUp();
      for (const { seat, owner, awaySince } of this.outline.seats) {
        // The player has closed the game on another process, but still has it open here.
        if (awaySince !== null && this.#audience.includes(owner)) await this.#mark(seat, null);
      }
    });
  }

  /** Tells everyone the time, after downtime has been refunded. */
  retime(): void {
    this.#later(() => this.#audience.show(this.#roomSource(), this.copy.takeEvents(), true));
  }

  stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    return this.#queue.run(() => undefined);
  }

  /** The game time, which is below 0 during a countdown. */
  #now(): number {
    const { startedAt } = this.outline;
    if (startedAt === null) return 0;
    const served = this.context.served();
    return Math.max(served - startedAt, this.copy.state.lastActionAt) - this.startsIn(served);
  }

  #seatOf(owner: string): Player {
    const seat = seatOf(this.outline, owner);
    if (seat === null) throw new Refused('not-a-player', 'You are only watching this game.');
    return seat;
  }

  #roomSource(): RoomSource {
    const { game, state } = this.copy;
    const now = this.#now();
    const next = deadlinesOf(game, state, this.context.limits).find(
      ({ warnAt = Infinity }) => warnAt <= now,
    );
    const forfeit = next?.move ? { player: next.player, at: next.at } : null;
    const callOffAt = next?.move === null ? next.at : null;
    return { game, state, now, forfeit, callOffAt, pace: this.context.limits.pace };
  }

  /** Runs one piece of work at a time, and then tells the audience what came of it. */
  #enqueue(work: () => Promise<void> | void): Promise<void> {
    clearTimeout(this.#timer);
    this.#queued++;
    return this.#queue.run(async () => {
      try {
        if (this.#stale) await this.copy.catchUp();
        this.#stale = false;
        await work();
      } catch (error) {
        // A write that reports a failure may have gone through all the same.
        if (!(error instanceof Refused)) this.#stale = true;
        throw error;
      } finally {
        this.#audience.show(this.#roomSource(), this.copy.takeEvents(), false);
        this.#queued--;
        this.#setTimer();
      }
    });
  }

  /** The same for work that nobody waits on. If it fails, the timer tries again. */
  #later(work: () => Promise<void> | void): void {
    if (this.#stopped) return;
    const level = this.#stale ? 'debug' : 'warn';
    this.#enqueue(work).catch((error: unknown) => {
      if (error instanceof Refused && error.code === 'not-found') this.onDone();
      else this.context.log[level]({ err: error, game: this.outline.id }, 'a game must wait');
    });
  }

  #commit(decide: (draft: Draft) => Draft): Promise<void> {
    return this.#enqueue(() => this.copy.commit(decide));
  }

  async #mark(seat: Player, awaySince: number | null): Promise<void> {
    const { phase, seats } = this.outline;
    if (phase === 'cancelled' || (phase === 'over' && seats.length === 1)) return;
    await this.context.presence.mark(this.outline, seat, awaySince);
    await this.copy.catchUp();
  }

  async #withdraw(): Promise<void> {
    await this.context.offers.withdraw(this.outline);
    await this.copy.catchUp();
  }

  /** The served time at which a game that nobody has joined is withdrawn. */
  #withdrawAt(): number {
    const { phase, seats } = this.outline;
    return phase === 'waiting'
      ? (seats[0].awaySince ?? Infinity) + this.context.limits.offerAway
      : Infinity;
  }

  #setTimer(): void {
    clearTimeout(this.#timer);
    if (this.#stopped || this.#queued > 0) return;
    const { game, state } = this.copy;
    const now = this.#now();
    const served = this.context.served();
    const due = deadlinesOf(game, state, this.context.limits).map(({ at, warnAt = 0 }) =>
      warnAt > now ? warnAt - now : at - now,
    );
    if (now < 0 || this.#audience.seesCountdown) due.push(-now);
    const wait = this.#stale
      ? retryAfter
      : Math.min(...due, this.#withdrawAt() - served, (this.#presenceCheckAt ?? Infinity) - served);
    if (wait < Infinity) this.#timer = setTimeout(() => this.#later(() => this.#wake()), wait + 1);
    else if (this.#audience.isEmpty && game.phase !== 'waiting')
      this.#timer = setTimeout(this.onDone);
    if (!this.#stale && now >= 0) this.#playComputer();
  }

  async #wake(): Promise<void> {
    const { limits, process, served } = this.context;
    if (served() >= (this.#presenceCheckAt ?? Infinity)) {
      for (const { seat, owner, process: where } of this.outline.seats) {
        if (where === process && !this.#audience.includes(owner)) await this.#mark(seat, served());
      }
      this.#presenceCheckAt = null;
    }
    if (served() >= this.#withdrawAt()) await this.#withdraw();
    const due = (state: JournalState): Deadline | undefined =>
      deadlinesOf(this.outline, state, limits).find(({ at }) => at <= this.#now());
    // A player who has just come back on another process must not forfeit because this copy still has them as away.
    if (due(this.copy.state)) await this.copy.catchUp();
    if (due(this.copy.state)?.move === null) await this.copy.callOff();
    await this.copy.commit((draft) => {
      const next = due(draft.state);
      return next?.move ? withMove(draft, next.move, next.player, this.#now()) : draft;
    });
  }

  #playComputer(): void {
    const { match } = this.copy.state;
    const strength = this.outline.offer.computer;
    if (!strength || this.#thinking || !isComputersTurn(match)) return;
    this.#thinking = true;
    void think(this.context, match, strength).then((moves) => {
      this.#thinking = false;
      this.#later(() =>
        this.copy.commit((draft) => withComputersTurn(draft, match, moves, this.#now())),
      );
    });
  }
}

import { rematchOf, viewOf, type Move, type Player } from '@gridops/engine';
import type { Identity } from '../identity';
import { Queue } from '../queue';
import { Refused } from '../refused';
import type { GameOutline } from '../store/stored-game';
import { isComputersTurn, think, withComputersTurn } from './computer';
import type { Context } from './context';
import { deadlinesOf, givingUp, type Deadline } from './deadlines';
import { newGame } from './dealing';
import type { GameCopy } from './game-copy';
import { isOver, withEntry, withMove, type Draft, type Play } from './play';
import { Audience, seatOf, type Scene, type Watcher } from './rooms';

const retryAfter = 500;

/**
 * A game as one process referees it: it takes requests in turn, tells the audience, and wakes for
 * deadlines and the computer. Other processes may be doing the same, and the database settles it.
 */
export class LiveGame {
  readonly #queue = new Queue();
  readonly #audience = new Audience();
  /** The served time at which those who sit here without watching count as away. */
  #rollCallAt: number | null;
  /** Whether the database may hold something that the copy lacks. */
  #stale = false;
  /** Pieces of work in the queue. The timer is set when the last is done. */
  #waiting = 0;
  #thinking = false;
  #stopped = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: Context,
    private readonly copy: GameCopy,
    /** Called when there is nothing left to referee and nobody to tell. */
    private readonly onDone: () => void,
  ) {
    this.#rollCallAt = context.served() + context.limits.awayAfter;
    this.#arm();
  }

  get outline(): GameOutline {
    return this.copy.game;
  }

  watch(watcher: Watcher): Promise<void> {
    return this.#inTurn(async () => {
      const seat = this.outline.seats.find(({ owner }) => owner === watcher.owner);
      if (seat && seat.process !== this.context.process) await this.#mark(seat.seat, null);
      this.#audience.add(watcher, this.#scene());
    });
  }

  unwatch(watcher: Watcher): void {
    this.#audience.remove(watcher);
    this.#rollCallAt ??= this.context.served() + this.context.limits.awayAfter;
    this.#arm();
  }

  join(identity: Identity): Promise<void> {
    return this.#inTurn(async () => {
      if (seatOf(this.outline, identity.id) !== null) return;
      await this.context.games.join(this.outline, identity, this.context.served());
      await this.copy.catchUp();
      this.#rollCallAt = this.context.served() + this.context.limits.awayAfter;
      if (seatOf(this.outline, identity.id) !== null) return;
      throw this.outline.phase === 'cancelled'
        ? new Refused('not-found', 'That game was withdrawn.')
        : new Refused('seat-taken', 'Someone else has taken that seat. You can watch instead.');
    });
  }

  cancel(owner: string): Promise<void> {
    return this.#inTurn(async () => {
      this.#seatOf(owner);
      await this.#withdraw();
      if (this.outline.phase !== 'cancelled')
        throw new Refused('not-now', 'The game has already begun.');
    });
  }

  /** `receivedAt` is a served time: a player is not charged for waiting behind other people. */
  move(owner: string, number: number, move: Move, receivedAt: number): Promise<void> {
    const { movesPerPlayer } = this.context.limits;
    return this.#commit((draft) => {
      const seat = this.#seatOf(owner);
      const { startedAt } = this.outline;
      if (number <= draft.play.lastMoves[seat]) return draft;
      if (startedAt === null) throw new Refused('not-now', 'The game has not begun.');
      if (draft.play.movesSent[seat] >= movesPerPlayer && move.type !== 'resign') {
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
      const needless = this.outline.phase !== 'playing' || draft.play.match.record.unranked;
      return needless ? draft : withEntry(draft, { unranked: reason });
    });
  }

  /** Ends a game that its one player has left. */
  abandon(): Promise<void> {
    return this.#commit((draft) =>
      isOver(draft.play) ? draft : withMove(draft, givingUp(draft.play), 0, this.#now()),
    );
  }

  rematch(owner: string): Promise<void> {
    const { games, served } = this.context;
    return this.#inTurn(async () => {
      const seat = this.#seatOf(owner);
      if (this.outline.phase !== 'over') throw new Refused('not-now', 'The game is not over yet.');
      await games.askRematch(this.outline.id, seat);
      await this.copy.catchUp();

      const { id, offer, seats, rematch } = this.outline;
      if (rematch !== null || !seats.every(({ wantsRematch }) => wantsRematch)) return;
      const setup = rematchOf(viewOf(this.copy.play.match, 0));
      const sitters = seats.map((taken) => ({ id: taken.owner, name: taken.name }));
      await games.createRematch(id, newGame(offer, setup, sitters, !seats[0].standing), served());
      await this.copy.catchUp();
    });
  }

  /** Reads the database again, unless it is known to hold just `count` entries and they are all here. */
  refresh(count = Infinity): void {
    this.#later(async () => {
      if (count > this.copy.play.length) await this.copy.catchUp();
      for (const { seat, owner, awaySince } of this.outline.seats) {
        // The player has closed the game on another process, but still has it open here.
        if (awaySince !== null && this.#audience.includes(owner)) await this.#mark(seat, null);
      }
    });
  }

  /** Tells everyone the time, after downtime has been refunded. */
  retime(): void {
    this.#later(() => this.#audience.show(this.#scene(), this.copy.takeEvents(), true));
  }

  stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    return this.#queue.run(() => undefined);
  }

  #now(): number {
    const { startedAt } = this.outline;
    return startedAt === null
      ? 0
      : Math.max(this.context.served() - startedAt, this.copy.play.lastActionAt);
  }

  #seatOf(owner: string): Player {
    const seat = seatOf(this.outline, owner);
    if (seat === null) throw new Refused('not-a-player', 'You are only watching this game.');
    return seat;
  }

  #scene(): Scene {
    const { game, play } = this.copy;
    const now = this.#now();
    const next = deadlinesOf(game, play, this.context.limits).find(
      ({ warnAt = Infinity }) => warnAt <= now,
    );
    return { game, play, now, forfeit: next ? { player: next.player, at: next.at } : null };
  }

  /** Runs one piece of work at a time, and then tells the audience what came of it. */
  #inTurn(work: () => Promise<void> | void): Promise<void> {
    clearTimeout(this.#timer);
    this.#waiting++;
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
        this.#audience.show(this.#scene(), this.copy.takeEvents(), false);
        this.#waiting--;
        this.#arm();
      }
    });
  }

  /** The same for work that nobody waits on. If it fails, the timer tries again. */
  #later(work: () => Promise<void> | void): void {
    if (this.#stopped) return;
    const level = this.#stale ? 'debug' : 'warn';
    this.#inTurn(work).catch((error: unknown) => {
      if (error instanceof Refused && error.code === 'not-found') this.onDone();
      else this.context.log[level]({ err: error, game: this.outline.id }, 'a game must wait');
    });
  }

  #commit(decide: (draft: Draft) => Draft): Promise<void> {
    return this.#inTurn(() => this.copy.commit(decide));
  }

  async #mark(seat: Player, awaySince: number | null): Promise<void> {
    const { phase, seats } = this.outline;
    if (phase === 'cancelled' || (phase === 'over' && seats.length === 1)) return;
    await this.context.attendance.mark(this.outline, seat, awaySince);
    await this.copy.catchUp();
  }

  async #withdraw(): Promise<void> {
    const { games, limits, now } = this.context;
    await games.cancel(this.outline, now() + limits.guestGameLife);
    await this.copy.catchUp();
  }

  /** The served time at which a game that nobody has joined is withdrawn. */
  #withdrawAt(): number {
    const { phase, seats } = this.outline;
    return phase === 'waiting'
      ? (seats[0].awaySince ?? Infinity) + this.context.limits.unjoined
      : Infinity;
  }

  #arm(): void {
    clearTimeout(this.#timer);
    if (this.#stopped || this.#waiting > 0) return;
    const { game, play } = this.copy;
    const now = this.#now();
    const served = this.context.served();
    const due = deadlinesOf(game, play, this.context.limits).map(({ at, warnAt = 0 }) =>
      warnAt > now ? warnAt - now : at - now,
    );
    const wait = this.#stale
      ? retryAfter
      : Math.min(...due, this.#withdrawAt() - served, (this.#rollCallAt ?? Infinity) - served);
    if (wait < Infinity) this.#timer = setTimeout(() => this.#later(() => this.#wake()), wait + 1);
    else if (this.#audience.isEmpty && game.phase !== 'waiting')
      this.#timer = setTimeout(this.onDone);
    if (!this.#stale) this.#playComputer();
  }

  async #wake(): Promise<void> {
    const { limits, process, served } = this.context;
    if (served() >= (this.#rollCallAt ?? Infinity)) {
      for (const { seat, owner, process: where } of this.outline.seats) {
        if (where === process && !this.#audience.includes(owner)) await this.#mark(seat, served());
      }
      this.#rollCallAt = null;
    }
    if (served() >= this.#withdrawAt()) await this.#withdraw();
    const due = (play: Play): Deadline | undefined =>
      deadlinesOf(this.outline, play, limits).find(({ at }) => at <= this.#now());
    // A player who has just come back on another process must not forfeit on old news.
    if (due(this.copy.play)) await this.copy.catchUp();
    await this.copy.commit((draft) => {
      const next = due(draft.play);
      return next ? withMove(draft, next.move, next.player, this.#now()) : draft;
    });
  }

  #playComputer(): void {
    const { match } = this.copy.play;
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

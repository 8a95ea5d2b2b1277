import { setImmediate as yieldToOthers, setTimeout as wait } from 'node:timers/promises';
import {
  requestSchema,
  type Link,
  type LinkListener,
  type Notice,
  type Request,
} from '@gridops/table';
import * as v from 'valibot';
import type { ActivityFeed } from './activity';
import { Allowance } from './allowance';
import type { Identity } from './identity';
import type { Lobby } from './lobby';
import { Queue } from './queue';
import type { Context } from './referee/context';
import type { RefereedGame } from './referee/refereed-game';
import type { Referee } from './referee/referee';
import type { Watcher } from './referee/rooms';
import { refusalForFault, Refused } from './refused';
import { validate } from './validate';

/** How often a move that waits for a countdown checks that its connection is still open. */
const countdownStep = 100;

const withRef = v.object({ ref: v.pipe(v.number(), v.safeInteger()) });

/** The far end of a connection. */
export interface Peer extends LinkListener {
  /** While it has much left to read: when it will have caught up. */
  drained?(): Promise<void> | undefined;
}

/** One client's connection, over a WebSocket or within the process. Requests are handled in the order sent. */
export class Connection implements Link, Watcher {
  readonly owner: string;
  readonly #queue = new Queue();
  readonly #followed = new Map<string, RefereedGame>();
  readonly #allowance: Allowance;
  #closed = false;

  constructor(
    readonly identity: Identity,
    /** Whose limits apply: see `Gate`. */
    private readonly source: string,
    private readonly listener: Peer,
    private readonly context: Context,
    private readonly referee: Referee,
    private readonly lobby: Lobby,
    private readonly activity: ActivityFeed,
  ) {
    this.owner = identity.id;
    this.#allowance = new Allowance(context.limits.messageRate, context.limits.messageBurst);
  }

  tell(notice: Notice): void {
    if (!this.#closed) this.#callPeer(() => this.listener.notice(notice));
  }

  /** Takes anything, since it is checked here. */
  send(message: unknown): void {
    try {
      this.#spendAllowance();
      const request = validate(requestSchema, message, 'message');
      // A ping does not wait its turn, so that a slow database is not taken for a dead link.
      if (request.type === 'ping') this.tell({ type: 'ok', ref: request.ref });
      else {
        const arrivedAt = performance.now();
        void this.#queue.run(() => this.#answer(request, arrivedAt));
      }
    } catch (error) {
      this.#refuse(v.is(withRef, message) ? message.ref : null, error);
    }
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#callPeer(() => this.listener.closed());
    void this.#queue.run(() => {
      this.lobby.unwatch(this);
      this.activity.unwatch(this);
      for (const game of this.#followed.values()) game.unwatch(this);
    });
  }

  /** Resolves once every request so far has been answered. */
  settled(): Promise<void> {
    return this.#queue.run(() => undefined);
  }

  /** The caller may be telling many connections in turn, so a fault in this one goes no further. */
  #callPeer(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.context.log.error({ err: error }, 'a connection failed');
      this.close();
    }
  }

  #spendAllowance(): void {
    const { messageRate, messageBurst } = this.context.limits;
    const left = this.#allowance.spend();
    // Refused messages count too, and a client that keeps sending is cut off.
    if (left < -messageBurst) this.close();
    if (left < 0)
      throw new Refused('too-many', `Slow down: at most ${messageRate} messages a second.`);
  }

  #refuse(ref: number | null, error: unknown): void {
    if (!(error instanceof Refused)) this.context.log.error({ err: error }, 'a request failed');
    const { code, message } = error instanceof Refused ? error : refusalForFault(error);
    this.tell({ type: 'error', ref, code, message });
    this.context.events.emit('refused', code);
  }

  async #answer(request: Request, arrivedAt: number): Promise<void> {
    // However much a client asks for at once, it is sent one large answer at a time.
    await this.listener.drained?.();
    // A client may withdraw its offer as it hangs up.
    if (this.#closed && request.type !== 'cancel') return;
    try {
      const game = await this.#carryOut(request);
      this.tell({ type: 'ok', ref: request.ref, ...(game && { game }) });
      this.context.events.emit('answered', request.type, performance.now() - arrivedAt);
    } catch (error) {
      this.#refuse(request.ref, error);
    }
    // Some requests need no I/O, so one client's burst could otherwise hold up everyone.
    await yieldToOthers();
  }

  /** Gives the id of the game that the request made, if it made one. */
  async #carryOut(request: Request): Promise<string | null> {
    const { identity, source, owner, referee } = this;
    switch (request.type) {
      case 'create':
        return referee.create(identity, source, request.offer);
      case 'rematch':
        return referee.rematch(identity, source, request.game);
      case 'cancel-rematch':
        await (await referee.find(request.game)).cancelRematch(owner);
        break;
      case 'lobby':
      case 'activity':
        if (request.listen) await this[request.type].watch(this);
        else this[request.type].unwatch(this);
        break;
      case 'join':
        await referee.join(identity, request.game);
        break;
      case 'open':
        await this.#follow(request.game);
        break;
      case 'close':
        this.#followed.get(request.game)?.unwatch(this);
        this.#followed.delete(request.game);
        break;
      case 'cancel':
        await (await referee.find(request.game)).cancel(owner);
        break;
      case 'move':
        await this.#move(request);
        break;
      case 'unrank':
        await (await referee.find(request.game)).unrank(owner, request.reason);
        break;
      case 'ping':
    }
    return null;
  }

  async #move({ game: id, number, move }: Request & { type: 'move' }): Promise<void> {
    // Nobody is kept in a game by a limit, and a game is resigned only once.
    if (move.type !== 'resign') this.context.gate.countMove(this.identity, this.source);
    // The time is read now, and not when the message arrived. Otherwise a player could queue
    // requests before a move, and start the opponent's clock before they could see it.
    let at = this.context.served();
    const game = await this.referee.find(id);
    // A client that knows of no countdown would not try a refused move again, so its move waits.
    while (move.type !== 'resign' && game.startsIn(at) > 0 && !this.#closed) {
      await wait(Math.min(game.startsIn(at), countdownStep));
      at = this.context.served();
    }
    await game.move(this.owner, number, move, at);
  }

  async #follow(id: string): Promise<void> {
    const { gamesFollowed } = this.context.limits;
    if (this.#followed.size >= gamesFollowed && !this.#followed.has(id)) {
      throw new Refused('too-many', `A connection may follow at most ${gamesFollowed} games.`);
    }
    const game = await this.referee.find(id);
    await game.watch(this);
    this.#followed.set(id, game);
  }
}

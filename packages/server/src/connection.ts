import { setImmediate as yieldToOthers } from 'node:timers/promises';
import {
  requestSchema,
  type Link,
  type LinkListener,
  type Notice,
  type Request,
} from '@gridops/table';
import * as v from 'valibot';
import type { Identity } from './identity';
import type { Lobby } from './lobby';
import { Queue } from './queue';
import type { Context } from './referee/context';
import type { LiveGame } from './referee/live-game';
import type { Referee } from './referee/referee';
import type { Watcher } from './referee/rooms';
import { apologyFor, Refused } from './refused';
import { checked } from './schemas';

const withRef = v.object({ ref: v.pipe(v.number(), v.safeInteger()) });

/** One player's conversation with the server, whatever carries it. Requests are handled in the order sent. */
export class Connection implements Link, Watcher {
  readonly owner: string;
  readonly #queue = new Queue();
  readonly #followed = new Map<string, LiveGame>();
  #allowance: number;
  #allowanceAt = performance.now();
  #closed = false;

  constructor(
    readonly identity: Identity,
    private readonly listener: LinkListener,
    private readonly context: Context,
    private readonly referee: Referee,
    private readonly lobby: Lobby,
  ) {
    this.owner = identity.id;
    this.#allowance = context.limits.messageBurst;
  }

  tell(notice: Notice): void {
    if (!this.#closed) this.listener.notice(notice);
  }

  /** Takes anything, since it is checked here. */
  send(message: unknown): void {
    try {
      this.#spendAllowance();
      const request = checked(requestSchema, message, 'message');
      // A ping does not wait its turn, so that a slow database is not taken for a dead link.
      if (request.type === 'ping') this.tell({ type: 'ok', ref: request.ref });
      else void this.#queue.run(() => this.#answer(request));
    } catch (error) {
      this.#refuse(v.is(withRef, message) ? message.ref : null, error);
    }
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.listener.closed();
    void this.#queue.run(() => {
      this.lobby.unwatch(this);
      for (const game of this.#followed.values()) game.unwatch(this);
    });
  }

  /** Resolves once every request so far has been answered. */
  settled(): Promise<void> {
    return this.#queue.run(() => undefined);
  }

  #spendAllowance(): void {
    const { messageRate, messageBurst } = this.context.limits;
    const now = performance.now();
    const earned = ((now - this.#allowanceAt) * messageRate) / 1000;
    this.#allowance = Math.min(this.#allowance + earned, messageBurst) - 1;
    this.#allowanceAt = now;
    // Refused messages are paid for too, and a client that pays no heed is cut off.
    if (this.#allowance < -messageBurst) this.close();
    if (this.#allowance < 0)
      throw new Refused('too-many', `Slow down: at most ${messageRate} messages a second.`);
  }

  #refuse(ref: number | null, error: unknown): void {
    if (!(error instanceof Refused)) this.context.log.error({ err: error }, 'a request failed');
    const { code, message } = error instanceof Refused ? error : apologyFor(error);
    this.tell({ type: 'error', ref, code, message });
  }

  async #answer(request: Request): Promise<void> {
    if (this.#closed) return;
    try {
      const game = await this.#carryOut(request);
      this.tell({ type: 'ok', ref: request.ref, ...(game && { game }) });
    } catch (error) {
      this.#refuse(request.ref, error);
    }
    // SQLite answers without yielding, so one client's burst would otherwise hold up everyone.
    await yieldToOthers();
  }

  /** Gives the id of the game that the request made, if it made one. */
  async #carryOut(request: Request): Promise<string | null> {
    const { identity, owner, referee, lobby } = this;
    switch (request.type) {
      case 'create':
        return referee.create(identity, request.offer);
      case 'rematch':
        return referee.rematch(identity, request.game);
      case 'lobby':
        if (request.listen) await lobby.watch(this);
        else lobby.unwatch(this);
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
      case 'move': {
        // Stamped on arrival, a move behind its player's other requests would start the opponent's
        // clock before the opponent could see it.
        const receivedAt = this.context.served();
        const game = await referee.find(request.game);
        await game.move(owner, request.number, request.move, receivedAt);
        break;
      }
      case 'unrank':
        await (await referee.find(request.game)).unrank(owner, request.reason);
        break;
      case 'ping':
    }
    return null;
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

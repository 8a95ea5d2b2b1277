import { fail, failed, succeed, type ErrorCode, type Result } from '@gridops/engine';
import { Listeners } from '../listeners';
import type { Activity, Listing, LoginEnd, Notice } from './notices';
import { RemoteGame } from './remote-game';
import type { Ask, Offer, Request } from './requests';

/** One connection to a server: a WebSocket, or a call within the process. */
export interface Link {
  send(request: Request): void;
  close(): void;
}

export interface LinkListener {
  notice(notice: Notice): void;
  /** The link failed to open, or has ended. */
  closed(): void;
}

/** Opens a link. The client sends nothing on it before the server's `hello`. */
export type Dial = (listener: LinkListener) => Link;

export interface ClientState {
  readonly connected: boolean;
  /** `null` for a guest. */
  readonly name: string | null;
  /** `null` until the lobby has been heard from. */
  readonly lobby: readonly Listing[] | null;
  /** `null` until it has been heard of. */
  readonly activity: Activity | null;
  /** Why a player who was logged in is now a guest. It is `expired` if the server never said. */
  readonly loginEnded: LoginEnd | 'expired' | null;
}

/** The notices that are sent only to those who ask. */
const feeds = ['lobby', 'activity'] as const;

interface Outstanding {
  readonly request: Request;
  readonly settle: (result: Result<string | undefined>) => void;
}

const retry = { first: 250, most: 4000 };
/** A link that has answered nothing for a whole heartbeat after a ping is taken to be dead. */
const heartbeat = 10_000;

/** Speaks the socket protocol. It reconnects by itself, reopens its games, and sends again in order. */
export class Client {
  readonly #listeners = new Listeners<void>();
  readonly #watchers = { lobby: new Set<symbol>(), activity: new Set<symbol>() };
  readonly #games = new Set<RemoteGame>();
  readonly #outstanding = new Map<number, Outstanding>();
  #state: ClientState = {
    connected: false,
    name: null,
    lobby: null,
    activity: null,
    loginEnded: null,
  };
  /** What to report if the next `hello` greets a guest. */
  #loginEnd: ClientState['loginEnded'] = null;
  #link: Link | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #nextRef = 1;
  #retryIn = retry.first;
  #silent = false;
  #closed = false;

  constructor(private readonly dial: Dial) {
    this.#connect();
  }

  /** The same object until something changes. */
  state(): ClientState {
    return this.#state;
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Keeps `state().lobby` up to date until the returned function is called. */
  watchLobby(): () => void {
    return this.#watch('lobby');
  }

  /** The same for `state().activity`. */
  watchActivity(): () => void {
    return this.#watch('activity');
  }

  /** Makes a game, and gives its id to {@link open}. */
  async create(offer: Offer): Promise<Result<string>> {
    const made = await this.ask({ type: 'create', offer });
    return failed(made) ? made : succeed(made.right ?? '');
  }

  join(game: string): Promise<Result<unknown>> {
    return this.ask({ type: 'join', game });
  }

  cancel(game: string): Promise<Result<unknown>> {
    return this.ask({ type: 'cancel', game });
  }

  /** Offers the rematch of a finished game, or accepts it. */
  rematch(game: string): Promise<Result<unknown>> {
    return this.ask({ type: 'rematch', game });
  }

  /** Withdraws one's offer of a rematch, or declines the opponent's. */
  cancelRematch(game: string): Promise<Result<unknown>> {
    return this.ask({ type: 'cancel-rematch', game });
  }

  /** Follows a game, as its player or as a spectator. Close it when the screen is left. */
  async open(id: string): Promise<Result<RemoteGame>> {
    const game: RemoteGame = new RemoteGame(
      id,
      (ask) => this.ask(ask),
      () => {
        this.#games.delete(game);
        if (![...this.#games].some((other) => other.id === id))
          void this.ask({ type: 'close', game: id });
      },
    );
    this.#games.add(game);
    const opened = await this.ask({ type: 'open', game: id });
    if (!failed(opened)) return succeed(game);
    this.#games.delete(game);
    return opened;
  }

  /** Sends a request, now or once connected. Its result is the id of a game, if the answer names one. */
  ask(ask: Ask): Promise<Result<string | undefined>> {
    if (this.#closed) return Promise.resolve(fail('not-now', 'The connection is closed.'));
    const request = { ...ask, ref: this.#nextRef++ };
    return new Promise((settle) => {
      this.#outstanding.set(request.ref, { request, settle });
      if (this.#state.connected) this.#link?.send(request);
    });
  }

  /** Opens a new link at once, as is needed after logging in or out. */
  reconnect(): void {
    this.#loginEnd = null;
    this.#drop();
    this.#connect();
  }

  close(): void {
    this.#closed = true;
    this.#drop();
    for (const ref of [...this.#outstanding.keys()])
      this.#settle(ref, fail('not-now', 'The connection is closed.'));
  }

  #update(change: Partial<ClientState>): void {
    this.#state = { ...this.#state, ...change };
    this.#listeners.tell();
  }

  #watch(type: (typeof feeds)[number]): () => void {
    const watcher = Symbol();
    const watchers = this.#watchers[type].add(watcher);
    if (this.#state.connected) void this.#renew({ type, listen: true });
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0 && this.#state.connected)
        void this.ask({ type, listen: false });
    };
  }

  #connect(): void {
    // Handled a turn later, so that a link within the process may answer before `dial` has returned.
    const whileCurrent = (handle: () => void): void =>
      queueMicrotask(() => {
        if (this.#link === link) handle();
      });
    const link: Link = this.dial({
      notice: (notice) => whileCurrent(() => this.#hear(notice)),
      closed: () => whileCurrent(() => this.#redial()),
    });
    this.#link = link;
    this.#silent = true;
    this.#startHeartbeat();
  }

  #drop(): void {
    const link = this.#link;
    this.#link = undefined;
    clearTimeout(this.#timer);
    link?.close();
    if (!this.#state.connected) return;
    // Sent again, a `create` that did arrive would make a second game.
    for (const { request } of [...this.#outstanding.values()]) {
      if (request.type === 'create')
        this.#settle(request.ref, fail('not-now', 'The connection was lost. Try again.'));
    }
    this.#update({ connected: false });
  }

  #redial(): void {
    this.#drop();
    this.#timer = setTimeout(() => this.#connect(), this.#retryIn * (0.5 + Math.random() / 2));
    this.#retryIn = Math.min(2 * this.#retryIn, retry.most);
  }

  #startHeartbeat(): void {
    this.#timer = setTimeout(() => {
      if (this.#silent) {
        this.#redial();
        return;
      }
      this.#silent = true;
      void this.ask({ type: 'ping' });
      this.#startHeartbeat();
    }, heartbeat);
  }

  #settle(ref: number, result: Result<string | undefined>): void {
    this.#outstanding.get(ref)?.settle(result);
    this.#outstanding.delete(ref);
  }

  #resume(name: string | null): void {
    const unanswered = [...this.#outstanding.values()];
    this.#retryIn = retry.first;
    this.#state = {
      ...this.#state,
      connected: true,
      name,
      loginEnded: name === null ? this.#loginEnd : null,
    };
    if (name !== null) this.#loginEnd = 'expired';
    for (const type of feeds) {
      if (this.#watchers[type].size > 0) void this.#renew({ type, listen: true });
    }
    for (const { id } of this.#games) void this.#renew({ type: 'open', game: id });
    for (const { request } of unanswered) this.#link?.send(request);
    this.#listeners.tell();
  }

  /** Without this subscription the link would look alive and tell nothing, so a server in trouble is dialled again. */
  async #renew(ask: Ask): Promise<void> {
    const answer = await this.ask(ask);
    const code: string = failed(answer) ? answer.left.code : 'ok';
    if (code === 'unavailable' && this.#state.connected) this.#redial();
  }

  #hear(notice: Notice): void {
    this.#silent = false;
    switch (notice.type) {
      case 'hello':
        this.#resume(notice.name);
        break;
      case 'ok':
        this.#settle(notice.ref, succeed(notice.game));
        break;
      case 'error':
        if (notice.ref !== null)
          this.#settle(notice.ref, fail(notice.code as ErrorCode, notice.message));
        break;
      case 'lobby':
        this.#update({ lobby: notice.games });
        break;
      case 'activity': {
        const { games, offers, rematches } = notice;
        this.#update({ activity: { games, offers, rematches } });
        break;
      }
      case 'login-ended':
        this.#loginEnd = notice.reason;
        break;
      default:
        for (const game of this.#games) game.hear(notice);
    }
  }
}

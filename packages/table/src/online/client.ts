import { fail, failed, succeed, type ErrorCode, type Result } from '@gridops/engine';
import { Listeners } from '../listeners';
import type { Listing, Notice } from './notices';
import { RemoteGame } from './remote-game';
import type { Offer, Request } from './requests';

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

/** A request before the client gives it a `ref`. */
export type Ask = Request extends infer Each
  ? Each extends Request
    ? Omit<Each, 'ref'>
    : never
  : never;

export interface ClientState {
  readonly connected: boolean;
  /** `null` for a guest. */
  readonly name: string | null;
  /** `null` until the lobby has been heard from. */
  readonly lobby: readonly Listing[] | null;
}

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
  readonly #lobbyWatchers = new Listeners<void>();
  readonly #games = new Set<RemoteGame>();
  readonly #outstanding = new Map<number, Outstanding>();
  #state: ClientState = { connected: false, name: null, lobby: null };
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
    const stop = this.#lobbyWatchers.add(() => undefined);
    if (this.#state.connected) void this.ask({ type: 'lobby', listen: true });
    return () => {
      stop();
      if (this.#lobbyWatchers.size === 0 && this.#state.connected)
        void this.ask({ type: 'lobby', listen: false });
    };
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
    this.#listenForPulse();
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

  #listenForPulse(): void {
    this.#timer = setTimeout(() => {
      if (this.#silent) {
        this.#redial();
        return;
      }
      this.#silent = true;
      void this.ask({ type: 'ping' });
      this.#listenForPulse();
    }, heartbeat);
  }

  #settle(ref: number, result: Result<string | undefined>): void {
    this.#outstanding.get(ref)?.settle(result);
    this.#outstanding.delete(ref);
  }

  #resume(name: string | null): void {
    const unanswered = [...this.#outstanding.values()];
    this.#retryIn = retry.first;
    this.#state = { ...this.#state, connected: true, name };
    if (this.#lobbyWatchers.size > 0) void this.#renew({ type: 'lobby', listen: true });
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
      default:
        for (const game of this.#games) game.hear(notice);
    }
  }
}

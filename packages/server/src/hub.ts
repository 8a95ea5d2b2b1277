import { EventEmitter } from 'node:events';
import type { Advisor, Link, LoginEnd } from '@gridops/table';
import type { Logger } from 'pino';
import { Accounts } from './accounts/accounts';
import { standardCost, type HashCost } from './accounts/passwords';
import { ActivityFeed } from './activity';
import { Connection, type Peer } from './connection';
import { Departures } from './departures';
import { Gate } from './gate';
import type { Identity } from './identity';
import { standardLimits, type Limits } from './limits';
import { Lobby } from './lobby';
import type { Context, RequestEvents } from './referee/context';
import { Referee } from './referee/referee';
import { heartbeatEvery, ServedClock } from './referee/served-clock';
import { repeat } from './repeat';
import { Presence } from './store/presence';
import type { Announcement } from './store/database/announcements';
import type { Database } from './store/database/database';
import { Games } from './store/games';
import { Journal } from './store/journal';
import { Keys } from './store/keys';
import { Mailbox } from './store/mailbox';
import { Offers } from './store/offers';
import { Players } from './store/players';
import { Profiles } from './store/profiles';
import { Replays } from './store/replays';
import { Leaderboards } from './store/leaderboards';
import { Uptime } from './store/uptime';
import { newId } from './tokens';

export interface HubOptions {
  /** Plays the computer's side, off the event loop. */
  readonly advisor: Advisor;
  readonly limits?: Partial<Limits>;
  readonly hashCost?: HashCost;
  /** The calendar's clock, for leaderboards and sessions. */
  readonly now?: () => number;
}

const cleanUpEvery = 2000;
const mailEvery = 500;
/** A process that has been silent for this long, while others served, is taken to have died. */
const deadAfter = 4000;

/** Why an announcement closes a connection, if it does. A login by SSH key has no session. */
function endOf(
  identity: Identity,
  announcement: Extract<Announcement, { player: string }>,
): LoginEnd | 'renamed' | null {
  if (identity.kind !== 'account' || identity.id !== announcement.player) return null;
  if (announcement.type === 'deleted') return 'account-deleted';
  if (announcement.type === 'dismissed') return announcement.reason;
  if (announcement.type === 'key-removed')
    return announcement.fingerprint === identity.key ? 'key-removed' : null;
  if (!identity.session) return null;
  if (announcement.session === null) return 'password-changed';
  return announcement.session === identity.session ? 'logged-out' : null;
}

/** The server without its transports: HTTP and SSH both reach accounts, scores and games through this. */
export class Hub {
  readonly accounts: Accounts;
  readonly leaderboards: Leaderboards;
  readonly profiles: Profiles;
  readonly replays: Replays;
  readonly limits: Limits;
  readonly gate: Gate;
  readonly events: RequestEvents = new EventEmitter();
  readonly #context: Context;
  readonly #players: Players;
  readonly #uptime: Uptime;
  readonly #clock: ServedClock;
  readonly #referee: Referee;
  readonly #lobby: Lobby;
  readonly #activity: ActivityFeed;
  readonly #departures: Departures;
  readonly #mailbox: Mailbox;
  readonly #connections = new Set<Connection>();
  #stopTasks: (() => Promise<void>)[] = [];
  #ready = false;
  #closed = false;

  constructor(
    private readonly database: Database,
    log: Logger,
    { advisor, limits, hashCost = standardCost, now = Date.now }: HubOptions,
  ) {
    const process = newId();
    this.limits = { ...standardLimits, ...limits };
    this.gate = new Gate(this.limits);
    this.#mailbox = new Mailbox(database.queries);
    this.#players = new Players(database);
    this.#uptime = new Uptime(database, process);
    this.#clock = new ServedClock(this.#uptime);
    this.#context = {
      process,
      games: new Games(database, process),
      offers: new Offers(database, process, () => now() + this.limits.guestGameLife),
      journal: new Journal(database),
      presence: new Presence(database, process),
      advisor,
      limits: this.limits,
      gate: this.gate,
      log,
      events: this.events,
      served: () => this.#clock.now(),
      now,
    };
    this.leaderboards = new Leaderboards(database.queries, now);
    this.profiles = new Profiles(database.queries);
    this.replays = new Replays(database.queries);
    this.#referee = new Referee(this.#context);
    this.#departures = new Departures(this.#context, this.#referee, this.#players);
    const keys = new Keys(database);
    this.accounts = new Accounts(this.#players, keys, this.#departures, this.limits, hashCost, now);
    this.#lobby = new Lobby(this.#context);
    this.#activity = new ActivityFeed(this.#context);
  }

  /** Whether the hub is serving and its database answers. */
  get ready(): boolean {
    return this.#ready && !this.#closed;
  }

  /** What this process holds now. */
  census(): { ready: boolean; games: number; connections: Record<Identity['kind'], number> } {
    const connections = { account: 0, guest: 0 };
    for (const { identity } of this.#connections) connections[identity.kind]++;
    return { ready: this.ready, games: this.#referee.countUnfinished(), connections };
  }

  /** Starts the clocks. */
  async start(): Promise<void> {
    const { alone } = await this.database.listen((announcement) => this.#hear(announcement));
    await this.#clock.heartbeat(alone);
    if (alone) await this.#uptime.removeDeadProcesses(Number.MAX_SAFE_INTEGER);
    await this.#context.presence.markAwayOnDeadProcesses(this.#clock.now());
    // What was posted before now concerns no connection here.
    await this.#mailbox.collect();
    this.#ready = true;
    this.#stopTasks = [
      repeat(heartbeatEvery, () => this.#heartbeat()),
      repeat(cleanUpEvery, () => this.#cleanUp()),
      repeat(mailEvery, () => this.#collectMail()),
    ];
  }

  /**
   * Opens a link that speaks the socket protocol. Its first notice, `hello`, comes before this returns.
   * A link from the network has a `source`, which the gate has admitted.
   */
  connect(
    identity: Identity,
    listener: Peer,
    source = this.gate.sourceOf(identity, 'local'),
  ): Link {
    const removingOnClose: Peer = {
      drained: () => listener.drained?.(),
      notice: (notice) => listener.notice(notice),
      closed: () => {
        this.#connections.delete(connection);
        listener.closed();
      },
    };
    const connection = new Connection(
      identity,
      source,
      removingOnClose,
      this.#context,
      this.#referee,
      this.#lobby,
      this.#activity,
    );
    this.#connections.add(connection);
    if (this.#closed || !this.#stopTasks.length) connection.close();
    connection.tell({ type: 'hello', name: identity.kind === 'account' ? identity.name : null });
    return connection;
  }

  /** Withdraws someone's offers of a game or a rematch, as they leave. */
  withdrawOffers({ id }: Identity): Promise<void> {
    return this.#context.offers.withdrawAllOf(id);
  }

  /** Ends every link, and leaves the games to other processes or to the next start. */
  async close(): Promise<void> {
    this.#closed = true;
    const connections = [...this.#connections];
    for (const connection of connections) connection.close();
    await Promise.all(connections.map((connection) => connection.settled()));
    await Promise.all([
      this.#referee.stop(),
      this.#lobby.stop(),
      this.#activity.stop(),
      ...this.#stopTasks.map((stop) => stop()),
    ]);
    if (!this.#ready) return;
    try {
      await this.#clock.heartbeat();
      await this.#uptime.leave();
      await this.#context.presence.markAwayOnDeadProcesses(this.#clock.now());
    } catch (error) {
      this.#context.log.warn({ err: error }, 'left without telling the database');
    }
  }

  #hear(announcement: Announcement): void {
    this.#referee.hear(announcement);
    this.#lobby.hear(announcement);
    this.#activity.hear(announcement);
    this.#departures.hear(announcement);
    if (!('player' in announcement)) return;
    for (const connection of this.#connections) {
      const reason = endOf(connection.identity, announcement);
      if (!reason) continue;
      // A renamed player is still logged in, and learns the name as they reconnect.
      if (reason !== 'renamed') connection.tell({ type: 'login-ended', reason });
      connection.close();
    }
  }

  async #heartbeat(): Promise<void> {
    const { log } = this.#context;
    try {
      if ((await this.#clock.heartbeat()).refunded) this.#referee.retime();
      if (!this.#ready) log.info('the database is back');
      this.#ready = true;
    } catch (error) {
      if (this.#ready)
        log.error({ err: error, database: this.database.backend.place }, 'the database is away');
      this.#ready = false;
    }
  }

  async #collectMail(): Promise<void> {
    if (!this.ready) return;
    try {
      for (const announcement of await this.#mailbox.collect()) this.#hear(announcement);
      await this.#departures.sweep();
    } catch (error) {
      this.#context.log.warn({ err: error }, 'changes to accounts must wait');
    }
  }

  async #cleanUp(): Promise<void> {
    this.gate.forgetIdle();
    const { presence, games, offers, log, now } = this.#context;
    for (const connection of this.#connections) {
      const { identity } = connection;
      if (identity.kind === 'account' && (identity.expiresAt ?? Infinity) <= now())
        connection.close();
    }
    if (!this.#ready) return;
    try {
      await this.#uptime.removeDeadProcesses(this.#clock.now() - deadAfter);
      await presence.markAwayOnDeadProcesses(this.#clock.now());
      await this.#referee.loadUnopened();
      await offers.withdrawStaleRematches(this.#clock.now() - this.limits.offerAway);
      await games.deleteExpired(now());
      await this.#players.deleteExpiredSessions(now());
    } catch (error) {
      log.warn({ err: error }, 'a clean-up failed');
    }
  }
}

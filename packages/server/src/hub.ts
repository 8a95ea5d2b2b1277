import type { Advisor, Link, LinkListener } from '@gridops/table';
import type { Logger } from 'pino';
import { Accounts } from './accounts/accounts';
import { standardCost, type HashCost } from './accounts/passwords';
import { Connection } from './connection';
import type { Identity } from './identity';
import { standardLimits, type Limits } from './limits';
import { Lobby } from './lobby';
import type { Context } from './referee/context';
import { Referee } from './referee/referee';
import { beatEvery, ServedClock } from './referee/served-clock';
import { repeat } from './repeat';
import { Attendance } from './store/attendance';
import type { Database, Notice } from './store/database/database';
import { Games } from './store/games';
import { Journal } from './store/journal';
import { Players } from './store/players';
import { Scoreboards } from './store/scoreboards';
import { Uptime } from './store/uptime';
import { newId } from './tokens';

export interface HubOptions {
  /** Plays the computer's side, off the event loop. */
  readonly advisor: Advisor;
  readonly limits?: Partial<Limits>;
  readonly hashCost?: HashCost;
  /** The calendar's clock, for scoreboards and sessions. */
  readonly now?: () => number;
}

const sweepEvery = 2000;
/** A process that has been silent for this long, while others served, is taken to have died. */
const deadAfter = 4000;

/** Everything that an entrance to the server needs, whether it is HTTP or SSH. */
export class Hub {
  readonly accounts: Accounts;
  readonly scoreboards: Scoreboards;
  readonly limits: Limits;
  readonly #context: Context;
  readonly #players: Players;
  readonly #uptime: Uptime;
  readonly #clock: ServedClock;
  readonly #referee: Referee;
  readonly #lobby: Lobby;
  readonly #connections = new Set<Connection>();
  #stopChores: (() => Promise<void>)[] = [];
  #ready = false;
  #closed = false;

  constructor(
    private readonly database: Database,
    log: Logger,
    { advisor, limits, hashCost = standardCost, now = Date.now }: HubOptions,
  ) {
    const process = newId();
    this.limits = { ...standardLimits, ...limits };
    this.#players = new Players(database);
    this.#uptime = new Uptime(database, process);
    this.#clock = new ServedClock(this.#uptime);
    this.#context = {
      process,
      games: new Games(database, process),
      journal: new Journal(database),
      attendance: new Attendance(database, process),
      advisor,
      limits: this.limits,
      log,
      served: () => this.#clock.now(),
      now,
    };
    this.accounts = new Accounts(this.#players, this.limits, hashCost, now);
    this.scoreboards = new Scoreboards(database.queries, now);
    this.#referee = new Referee(this.#context);
    this.#lobby = new Lobby(this.#context.games, this.limits.gamesListed, log);
  }

  /** Whether the hub is serving and its database answers. */
  get ready(): boolean {
    return this.#ready && !this.#closed;
  }

  /** Starts the clocks. */
  async start(): Promise<void> {
    const { alone } = await this.database.listen((notice) => this.#hear(notice));
    await this.#clock.beat(alone);
    if (alone) await this.#uptime.forgetSilent(Number.MAX_SAFE_INTEGER);
    await this.#context.attendance.releaseStranded(this.#clock.now());
    this.#ready = true;
    this.#stopChores = [
      repeat(beatEvery, () => this.#beat()),
      repeat(sweepEvery, () => this.#sweep()),
    ];
  }

  /** Opens a link that speaks the socket protocol. Its first notice, `hello`, comes before this returns. */
  connect(identity: Identity, listener: LinkListener): Link {
    const forgetting: LinkListener = {
      notice: (notice) => listener.notice(notice),
      closed: () => {
        this.#connections.delete(connection);
        listener.closed();
      },
    };
    const connection = new Connection(
      identity,
      forgetting,
      this.#context,
      this.#referee,
      this.#lobby,
    );
    this.#connections.add(connection);
    if (this.#closed || !this.#stopChores.length) connection.close();
    connection.tell({ type: 'hello', name: identity.kind === 'account' ? identity.name : null });
    return connection;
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
      ...this.#stopChores.map((stop) => stop()),
    ]);
    if (!this.#ready) return;
    try {
      await this.#clock.beat();
      await this.#uptime.leave();
      await this.#context.attendance.releaseStranded(this.#clock.now());
    } catch (error) {
      this.#context.log.warn({ err: error }, 'left without telling the database');
    }
  }

  #hear(notice: Notice): void {
    this.#referee.hear(notice);
    this.#lobby.hear(notice);
    if (notice.type !== 'signed-out' && notice.type !== 'deleted') return;
    for (const connection of this.#connections) {
      const { identity } = connection;
      if (identity.kind !== 'account' || identity.id !== notice.player) continue;
      const { session } = identity;
      if (notice.type === 'deleted' || (session && (notice.session ?? session) === session))
        connection.close();
    }
  }

  async #beat(): Promise<void> {
    const { log } = this.#context;
    try {
      if ((await this.#clock.beat()).refunded) this.#referee.retime();
      if (!this.#ready) log.info('the database is back');
      this.#ready = true;
    } catch (error) {
      if (this.#ready)
        log.error({ err: error, database: this.database.backend.place }, 'the database is away');
      this.#ready = false;
    }
  }

  async #sweep(): Promise<void> {
    const { attendance, games, log, now } = this.#context;
    if (!this.#ready) return;
    try {
      await this.#uptime.forgetSilent(this.#clock.now() - deadAfter);
      await attendance.releaseStranded(this.#clock.now());
      await this.#referee.adoptDeserted();
      await games.forgetExpired(now());
      await this.#players.forgetExpiredSessions(now());
    } catch (error) {
      log.warn({ err: error }, 'a sweep failed');
    }
  }
}

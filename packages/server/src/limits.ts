import { inhumanPace } from '@gridops/engine';

const second = 1000;
const minute = 60 * second;
const day = 24 * 60 * minute;

/** The limits that an owner may set. */
export const settableLimits = {
  /** The leading bits of an IPv6 address that count as one address. A home is often given a /56. */
  ipv6Prefix: 56,
  /** The percentage of the sockets and games that guests may not take. */
  keptForAccounts: 25,
  httpConnections: 10_000,
  /** Those of them that are WebSockets. */
  sockets: 5000,
  /** This and the other limits by address count guests and accounts apart. */
  socketsPerAddress: 1000,
  /** New connections from one address. */
  dialsPerMinute: 1200,
  /** Different guests from one address. */
  guestsPerHour: 2000,
  /** From one address, to each route that checks or sets a password. */
  triesPerMinute: 20,
  /** From one address, to the rest of the API. */
  requestsPerMinute: 3000,
  /** Messages a second on one connection. A player's moves have the same limit. */
  messageRate: 100,
  /** Moves a second from one address. Ten seconds' worth may be saved up. */
  moveRate: 1000,
  guestMoveRate: 500,
  /** Unfinished games in one process. */
  games: 20_000,
  gamesPerPlayer: 20,
  gamesPerAddress: 2000,
  guestGamesPerAddress: 500,
  /** New games from one address. */
  gamesPerMinute: 1200,
  gamesListed: 200,
  gamesListedPerAddress: 50,
  /** 3BV a second, past which a win is unranked. */
  pace: inhumanPace,
};

/** What one process allows. Times are in milliseconds. docs/hosting/hosting.md lists them for people. */
export const standardLimits = {
  ...settableLimits,
  /** Bytes in a request's body or a socket message. */
  messageBytes: 65_536,
  /** How long a client has to send a request, and how long those in hand have to finish at a stop. */
  requestTime: 30 * second,
  stopGrace: 8 * second,
  /** Bytes waiting to go to a client, past which it is taken to have stopped reading. */
  unreadBytes: 1_048_576,
  /** A socket that has not answered a ping by the next one is dropped. */
  pingEvery: 15 * second,
  /** The messages that a connection may save up. */
  messageBurst: 1000,
  keysPerAccount: 20,
  sessionLife: 30 * day,

  /** Games that one connection follows at once. */
  gamesFollowed: 32,
  /** In one game. Each seat has its own count, so that nobody can use up an opponent's. */
  movesPerPlayer: 10_000,

  /** From when a duel's seats are filled to when its clock starts. */
  countdown: 3 * second,
  /** How long after a player's last screen closes they count as away, so that a reload does not show. */
  awayAfter: second,
  /** Against a person: how long a player may be away, or take over one turn, before forfeiting. */
  away: minute,
  turn: 3 * minute,
  /** The same for a turn on a chess clock, which nearly always runs out first. */
  clockedTurn: 10 * minute,
  /** How long before an idle player forfeits the room says so. */
  warning: minute,
  /** How long a game alone or against the computer waits for a move. */
  soloTurn: 30 * minute,
  /** How long a player may be away before their offer of a game or a rematch is withdrawn. */
  offerAway: 10 * minute,
  /** How long a game is kept that belongs to no account. */
  guestGameLife: 7 * day,
};

export type Limits = Readonly<typeof standardLimits>;

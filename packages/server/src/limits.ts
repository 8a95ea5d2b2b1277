const second = 1000;
const minute = 60 * second;
const day = 24 * 60 * minute;

/** What one process allows. Times are in milliseconds. docs/hosting.md lists them for people. */
export const standardLimits = {
  /** Bytes in a request's body or a socket message. */
  messageBytes: 65_536,
  httpConnections: 10_000,
  /** Those of them that are WebSockets. */
  sockets: 5000,
  socketsPerAddress: 1000,
  /** Bytes waiting to go to a client, past which it is taken to have stopped reading. */
  unreadBytes: 1_048_576,
  /** A socket that has not answered a ping by the next one is dropped. */
  pingEvery: 15 * second,
  /** Messages a second on one connection, and how many it may save up. */
  messageRate: 100,
  messageBurst: 1000,
  /** From one address, to each route that checks or sets a password. */
  triesPerMinute: 20,
  /** From one address, to the rest of the API. */
  requestsPerMinute: 3000,
  keysPerAccount: 20,
  sessionLife: 30 * day,

  /** Unfinished games in one process. */
  games: 20_000,
  gamesPerPlayer: 20,
  /** Games that one connection follows at once. */
  gamesFollowed: 32,
  gamesListed: 200,
  /** In one game. Each seat has its own count, so that nobody can use up an opponent's. */
  movesPerPlayer: 10_000,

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
  unattended: 30 * minute,
  /** How long a game that nobody has joined outlasts its maker's presence. */
  unjoined: 10 * minute,
  /** How long a game is kept that belongs to no account. */
  guestGameLife: 7 * day,
};

export type Limits = Readonly<typeof standardLimits>;

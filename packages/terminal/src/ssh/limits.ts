/** What an SSH client is allowed. Each limit is far above what a person needs. Times are in milliseconds. */
export const sshLimits = {
  connections: 1000,
  /** A whole school may share one address. */
  connectionsPerAddress: 200,
  /** From connecting to asking for the game: long enough to check a fingerprint and type a passphrase. */
  loginTime: 120_000,
  /** Keys offered, which is at most all those in a client's agent. */
  loginTries: 50,
  /** Without a key press or a click. */
  idleTime: 3_600_000,
  /** A larger window is drawn as one of this size. */
  columns: 400,
  rows: 200,
  /** A client names the largest packet that it takes. Each is encrypted apart, so tiny ones are costly. */
  leastPacketSize: 1024,
  /** Bytes of typing that the game takes each second. Faster input, such as a paste, waits its turn. */
  inputRate: 4000,
  /** Bytes of typing that may be waiting. */
  inputBacklog: 65_536,
  /** Bytes that a client may send in a second, of every kind of SSH message. */
  traffic: 262_144,
  /** Bytes of output that may be waiting for the client. */
  unread: 1_048_576,
  /** How long output may wait for a client that is not reading. */
  stallTime: 15_000,
  /** How long a client has to take its last words and hang up. */
  partingTime: 2000,
};

export type SshLimits = Readonly<typeof sshLimits>;

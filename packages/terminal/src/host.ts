import type { GameRecord, Match, Period, RankedPreset, Result, ScoreEntry } from '@gridops/engine';
import type { Advisor, Client } from '@gridops/table';

export interface RankedEntry extends ScoreEntry {
  readonly rank: number;
}

/** The top of a leaderboard. */
export interface Leaderboard {
  /** At most ten, best first. */
  readonly entries: readonly RankedEntry[];
  /** The player's own entry, which may be outside the ten. */
  readonly own?: RankedEntry | null;
  /** How many entries the whole board has. */
  readonly total?: number;
}

/** This machine's scores and its player's name. A rejection's message is shown, and play goes on. */
export interface LocalScores {
  save(player: string, match: Match): Promise<Leaderboard | null>;
  board(preset: RankedPreset, period: Period): Promise<Leaderboard>;
  playerName(): Promise<string | null>;
  rememberName(name: string): Promise<void>;
  close(): Promise<void>;
}

/** Games that are dealt and judged in this process. */
export interface LocalHost {
  readonly kind: 'local';
  readonly advisor: Advisor;
  /** Called once. The pages close what it gives. */
  openScores(): Promise<LocalScores>;
  /** Who is playing, in place of the remembered name. */
  readonly name?: string | undefined;
  /** Whether there are no scores yet, so that a name can be asked for before they are opened. */
  readonly firstStart?: boolean;
  /** A game to go straight into. Leaving it ends the session, and there is no menu. */
  readonly game?: {
    readonly match: Match;
    /** Told the record whenever it changes, in later games too once they have a move. */
    readonly onRecord?: ((record: GameRecord) => void) | undefined;
  };
}

/** An account into which someone has pasted the visitor's key. */
export interface KeyClaim {
  readonly name: string;
  /** Makes the key that account's. */
  confirm(): Promise<Result<unknown>>;
}

/** Games that a server referees, for one SSH session. */
export interface ServerHost {
  readonly kind: 'server';
  readonly advisor: Advisor;
  /** Given only for a key that has no name yet. A refusal is shown, and the player is asked again. */
  readonly claimName?: ((name: string) => Promise<Result<unknown>>) | undefined;
  /** Asked about before a name is. */
  readonly keyClaims?: readonly KeyClaim[];
  /** Called once, after any name has been claimed. The pages close what it gives. */
  connect(): Client;
  /** Each player's best, with this player's own. */
  board(preset: RankedPreset, period: Period): Promise<Leaderboard>;
  /** Not offered to a guest. */
  setPassword(password: string): Promise<Result<unknown>>;
  /** Where this server's web app is. */
  readonly webAddress: string;
}

export type Host = LocalHost | ServerHost;

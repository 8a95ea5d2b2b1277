import type { GameRecord, Period, Preset, RankedPreset, ScoreEntry } from '@gridops/engine';
import type { Unranked } from '../table';
import type { Standing } from './notices';

// The bodies of the HTTP API. Any status from 400 up has a `Refusal` as its body.

/** Characters in a password. */
export const passwordLength = { least: 8, most: 256 } as const;

/** For `POST /api/register` and `POST /api/login`. */
export interface Credentials {
  readonly name: string;
  readonly password: string;
}

/** From `GET /api/me`, and from registering, logging in or out, and deleting the account. */
export type Me = Member | { readonly name: null };

/** Someone who is logged in. */
export interface Member {
  /** Random, so that unlike a name it never changes, and never passes to another account. */
  readonly id: string;
  readonly name: string;
  readonly joinedAt: number;
}

export interface SshKey {
  /** As `ssh-keygen -l` prints it. */
  readonly fingerprint: string;
  readonly type: string;
  readonly addedAt: number;
  /** What followed the key in its file, such as `ada@laptop`. It may be empty. */
  readonly comment: string;
  /** Whether the key waits for its holder to agree, at an SSH login. */
  readonly pending: boolean;
}

/** From `GET /api/account`, and from each change to its keys or password. */
export interface AccountDetails extends Member {
  readonly keys: readonly SshKey[];
  /** Where the server takes SSH, if it does. */
  readonly sshPort?: number;
}

/** From `GET /api/account/progress`. */
export interface Progress {
  /** The ten best ranked games of each preset, best first. */
  readonly bests: Partial<
    Record<RankedPreset, { score: number; finishedAt: number; seed: string }[]>
  >;
  /** The presets that were won alone or against the computer. */
  readonly won: Preset[];
}

/** A player's best game in a period. */
export interface LeaderboardEntry extends ScoreEntry {
  readonly rank: number;
  /** The id of the game, for its replay. */
  readonly game: string;
}

/** From `GET /api/scoreboards/PRESET?period=PERIOD&limit=N`. */
export interface Leaderboard {
  readonly preset: RankedPreset;
  readonly period: Period;
  readonly entries: readonly LeaderboardEntry[];
  /** The entry of whoever asks, wherever it ranks. */
  readonly own: LeaderboardEntry | null;
  /** How many players are on the board. */
  readonly total: number;
}

/** A finished game, from one player's side. */
export interface PlayedGame {
  readonly game: string;
  readonly preset: Preset;
  readonly status: 'won' | 'lost' | 'drawn';
  readonly score: number | null;
  readonly unranked: Unranked | null;
  /** `null` in a game for one. */
  readonly opponent: string | null;
  readonly finishedAt: number;
}

/** From `GET /api/profile?name=NAME`. */
export interface Profile {
  readonly name: string;
  readonly joinedAt: number;
  readonly standing: Standing;
  /** The best of all time, for each preset that has one. */
  readonly bests: readonly (LeaderboardEntry & { readonly preset: RankedPreset })[];
  /** The last twenty, newest first. */
  readonly recent: readonly PlayedGame[];
}

/** From `GET /api/games/ID`, once the game is over. */
export interface Replay {
  readonly id: string;
  /** By player number. */
  readonly names: readonly string[];
  readonly finishedAt: number;
  readonly record: GameRecord;
}

import type { Period, Player, Preset, RankedPreset, UnrankedReason } from '@gridops/engine';
import type { Listing, PlayedGame } from '@gridops/table';
import type { Generated } from 'kysely';

/** SQLite has no booleans. */
export type Bit = 0 | 1;

/** The tables as the migrations leave them. A time is in milliseconds since 1970 unless it says otherwise. */
export interface Tables {
  settings: { name: string; value: string };

  /** Games played on this machine's own terminal. */
  local_scores: {
    id: Generated<number>;
    preset: RankedPreset;
    name: string;
    score: number;
    ranking_key: number;
    won: Bit;
    finished_at: number;
    record: string;
  };

  players: {
    id: string;
    name: string;
    name_key: string;
    /** `null` for a player who has come only by SSH. */
    password_hash: string | null;
    joined_at: number;
    wins: Generated<number>;
    losses: Generated<number>;
    draws: Generated<number>;
  };
  sessions: { token_digest: string; player_id: string; expires_at: number };
  ssh_keys: { fingerprint: string; player_id: string; type: string; added_at: number };

  games: {
    id: string;
    preset: Preset;
    offer: string;
    phase: Listing['phase'];
    /** Without its actions until the game is over. */
    record: string;
    /** In served time. */
    started_at: number | null;
    finished_at: number | null;
    unranked: UnrankedReason | null;
    rematch_id: string | null;
    /** Set on a game that no account has a share in. */
    expires_at: number | null;
  };
  /** The unfinished games. A move needs its game's row here, so none can be added after the end. */
  live_games: { id: string; listed: Bit; created_at: number };
  /** The journal of an unfinished game. Its primary key is what puts moves in order. */
  moves: { game_id: string; position: number; entry: string };
  seats: {
    game_id: string;
    seat: Player;
    /** The id of an account or a guest. */
    owner: string;
    player_id: string | null;
    name: string;
    /** The process on which the player has the game open. */
    process_id: string | null;
    /** In served time. */
    away_since: number | null;
    wants_rematch: Generated<Bit>;
    /** This and the rest are written at the end. */
    last_move: Generated<number>;
    status: PlayedGame['status'] | null;
    score: number | null;
    finished_at: number | null;
  };
  /** Each player's best in each period, kept up as games end, so that a board reads no games. */
  bests: {
    /** The preset, the period and when it starts. */
    board: `${RankedPreset}/${Period}/${number}`;
    player_id: string;
    game_id: string;
    score: number;
    ranking_key: number;
    finished_at: number;
  };

  /** One row: the served time, as of the last beat of any process. */
  uptime: { id: 1; served: number; beat_at: number };
  /** `seen_at` is in served time. */
  processes: { id: string; seen_at: number };
}

import type { Period, Player, Preset, RankedPreset } from '@gridops/engine';
import type { Forfeit, Listing, PlayedGame, Unranked } from '@gridops/table';
import type { Generated } from 'kysely';

/** SQLite has no booleans. */
export type Bit = 0 | 1;

interface KeyRow {
  fingerprint: string;
  player_id: string;
  type: string;
  added_at: number;
  comment: Generated<string>;
}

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
    /** Equal for names that look alike, or `null` until it has been worked out. */
    name_skeleton: string | null;
    /** The same, for names that look alike in capitals. */
    capital_skeleton: string | null;
    /** `null` for a player who has come only by SSH. */
    password_hash: string | null;
    joined_at: number;
    banned_at: number | null;
    wins: Generated<number>;
    losses: Generated<number>;
    draws: Generated<number>;
  };
  sessions: { token_digest: string; player_id: string; expires_at: number };
  ssh_keys: KeyRow;
  /** Keys that were pasted, and lead nowhere until their holders agree. Many accounts may paste the same one. */
  pending_keys: KeyRow;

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
    unranked: Unranked | null;
    rematch_id: string | null;
    /** When to delete a game that is not kept for any account. */
    expires_at: number | null;
  };
  /** The unfinished games. A move needs its game's row here, so none can be added after the end. */
  live_games: {
    id: string;
    listed: Bit;
    created_at: number;
    /** Who made the game, as the limits count them: a guest or an account, and from which network. */
    source: string | null;
  };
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
    /** This column and those below are written when the game ends. */
    last_move: Generated<number>;
    status: PlayedGame['status'] | null;
    score: number | null;
    forfeited: Forfeit | null;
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

  /** One row: the served time, as of the last heartbeat of any process. */
  uptime: { id: 1; served: number; beat_at: number };
  /** `seen_at` is in served time. */
  processes: { id: string; seen_at: number };
  /** Announcements from `gridops admin`, as JSON, for the serving processes to collect. */
  mailbox: { id: string; posted_at: number; announcements: string };
}

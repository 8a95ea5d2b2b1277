import type { RankedPreset } from '@gridops/engine';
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

  /** One row: the served time, as of the last beat of any process. */
  uptime: { served: number; beat_at: number };
  /** `seen_at` is in served time. */
  processes: { id: string; seen_at: number };
}

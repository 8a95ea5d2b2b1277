import type { Period, RankedPreset, Setup } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import type { Scoreboard } from './host';
import type { Status } from './screen';

/** A line of the menu. */
export interface MenuItem {
  readonly label: string;
  readonly summary: string;
  readonly choose: () => void;
}

/** Where games are played: on this machine, or on a server. It is all that the menu knows of either. */
export interface Venue {
  /** Whether other people can be played. */
  readonly online: boolean;
  /** Starts a preset game, in a new screen. */
  play(offer: Offer): void;
  /** Starts a game that is no preset, in a new screen. */
  playCustom(setup: Setup): void;
  board(preset: RankedPreset, period: Period): Promise<Scoreboard>;
  greeting(): string;
  /** What the menu says beneath its columns. */
  notes(): readonly Status[];
  /** What the menu offers besides games and leaderboards. */
  extras(): readonly MenuItem[];
}

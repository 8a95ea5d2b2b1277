import type { Period, RankedPreset, Setup } from '@gridops/engine';
import type { Advisor, Client, Listing, Offer } from '@gridops/table';
import type { Leaderboard } from './host';
import type { Page, Status } from './ui/page';

/** A line of the menu. */
export interface MenuItem {
  readonly label: string;
  readonly summary: string;
  readonly choose: () => void;
}

/** Where games are played: on this machine, or on a server. It is all that the menu knows of either. */
export interface Backend {
  /** Whether other people can be played. */
  readonly online: boolean;
  /** Starts a preset game, in a new page. */
  play(offer: Offer): void;
  /** Starts a game that is no preset, or the deal of a known seed, in a new page. */
  playCustom(setup: Setup, seed?: string): void;
  board(preset: RankedPreset, period: Period): Promise<Leaderboard>;
  greeting(): string;
  /** What the menu says beneath its columns. */
  notes(): readonly Status[];
  /** What the menu offers besides games and leaderboards. */
  extras(): readonly MenuItem[];
}

/** What the lobby and online games need of a server. */
export interface OnlineBackend extends Backend {
  readonly client: Client;
  readonly advisor: Advisor;
  /** `null` until the server has sent it. */
  readonly lobby: readonly Listing[] | null;
  play(offer: Offer, replaced?: Page): void;
  /** Shows a game, to its player or to a spectator: in place of a page, if one is given. */
  open(id: string, replaced?: Page): void;
  join(id: string): void;
}

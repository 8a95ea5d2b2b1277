import type { Period, RankedPreset } from '@gridops/engine';

export const lobbyAddress = '#/lobby';
export const accountAddress = '#/account';

/** Where a game on the server is joined, played or watched. It is also the invitation. */
export const gameAddress = (id: string): string => `#/game/${id}`;

export const scoresAddress = (preset: RankedPreset, period: Period): string =>
  `#/scores/${preset}?period=${period}`;

export const playerAddress = (name: string): string => `#/player?${new URLSearchParams({ name })}`;

/** The review of a stored game, from the named player's side. */
export const reviewAddress = (id: string, name: string): string =>
  `#/review/${id}?${new URLSearchParams({ name })}`;

/** The first part of each of the addresses above. */
export const serverSections = ['lobby', 'account', 'game', 'scores', 'player', 'review'];

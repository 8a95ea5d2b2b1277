import type { DailyGame, Period, RankedPreset } from '@gridops/engine';

export const statisticsAddress = '#/statistics';
export const drillsAddress = '#/drills';
export const historyAddress = '#/history';

/** Where a game that this browser keeps is resumed. */
export const keptGameAddress = (id: string): string =>
  `${historyAddress}/${encodeURIComponent(id)}`;

export const keptReviewAddress = (id: string): string => `${keptGameAddress(id)}/review`;

export const analysisAddress = '#/analysis';

/** Without a date, today's board. */
export const dailyAddress = (game: DailyGame, date?: string): string =>
  `#/daily/${game}${date ? `/${date}` : ''}`;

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

/** The first part of each address that needs a server. */
export const serverSections = ['lobby', 'account', 'game', 'scores', 'player', 'review'];

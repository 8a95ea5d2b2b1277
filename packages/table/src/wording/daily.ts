import { daily, dailyGames, failed, type DailyGame, type GameRecord } from '@gridops/engine';

export const dailyTitles: Readonly<Record<DailyGame, string>> = {
  minesweeper: 'Daily minefield',
  solitaire: 'Daily solitaire',
};

/** "Friday 25 December", in any time zone. */
export const dayWords = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', {
    timeZone: 'UTC',
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });

/** "Daily minefield, 2026-12-25", or `null` if a record is not of a day's board. */
export function dailyTitleOf({ game, config, seed }: GameRecord): string | null {
  const name = dailyGames.find((known) => known === game);
  const day = name && daily(name, seed.slice(-'YYYY-MM-DD'.length));
  if (!day || failed(day) || day.right.seed !== seed) return null;
  const isSame = Object.entries(day.right.setup.config).every(
    ([setting, value]) => Reflect.get(config, setting) === value,
  );
  return isSame ? `${dailyTitles[name]}, ${day.right.date}` : null;
}

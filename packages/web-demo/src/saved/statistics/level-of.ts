import { presetOf, type DailyGame, type GameRecord, type Setup } from '@gridops/engine';
import {
  customForm,
  dailyTitleOf,
  dailyTitles,
  titleOf,
  traitsOf,
  variantOf,
} from '@gridops/table';

const isDaily = (setup: Setup | GameRecord): setup is GameRecord & { game: DailyGame } =>
  'actions' in setup && dailyTitleOf(setup) !== null;

export function titleFor(setup: Setup | GameRecord): string {
  if (isDaily(setup)) return dailyTitles[setup.game];
  const { computer } = traitsOf(setup);
  // A given layout may bear a level's name, but is counted with the custom games.
  const custom = levelOf(setup).startsWith('custom-') ? customForm(setup.game)?.title : undefined;
  const title = custom ?? titleOf(setup);
  return computer ? `${title}, ${computer} computer` : title;
}

/** The key in the ledger of a record's or a view's level. A game's daily boards are one level. */
export function levelOf(setup: Setup | GameRecord): string {
  if (isDaily(setup)) return `daily-${setup.game}`;
  const variant = variantOf(setup);
  const preset = presetOf(setup) ?? variant?.preset ?? `custom-${setup.game}`;
  return [preset, variant?.name, traitsOf(setup).computer].filter(Boolean).join(':');
}

import { setups, strengths } from '@gridops/engine';
import { computerName, nextLevel, presetWords } from '@gridops/table';
import { addressOf } from './address';
import type { Level } from './level';

/** Each game's levels, in the order in which a newcomer should meet them. */
export const ladders = {
  minesweeper: ['beginner', 'intermediate', 'advanced', 'expert', 'extreme'],
  battleship: ['classic', 'sonar-easy', 'sonar', 'salvo-long', 'salvo', 'salvo-versus'],
} as const;

export type GameName = keyof typeof ladders;
export type Rung = (typeof ladders)[GameName][number];

export const gameOf = ({ setup }: Level): GameName =>
  setup.game === 'minesweeper' ? 'minesweeper' : 'battleship';

/** The address of another level of the same game, keeping the choice of no-guess or of opponent. */
export function addressFrom(from: Level, name: Rung, computer = from.computer): string {
  const setup = setups[name];
  if (setup.game === 'versus')
    return addressOf({ name, setup: { ...setup, config: { ...setup.config, computer } } });
  if (setup.game === 'battleship') return addressOf({ name, setup });
  const noGuess = from.setup.game === 'minesweeper' && from.setup.config.noGuess;
  return addressOf({ name, setup: { ...setup, config: { ...setup.config, noGuess } } });
}

export interface Invitation {
  readonly title: string;
  readonly address: string;
}

/** What a winner should try next: a stronger opponent, or else the next level. */
export function invitationAfter(level: Level): Invitation | null {
  if (level.name === 'custom') return null;
  const stronger = level.computer && strengths.at(strengths.indexOf(level.computer) + 1);
  if (stronger)
    return { title: computerName(stronger), address: addressFrom(level, level.name, stronger) };
  const next =
    nextLevel[level.name] ??
    ladders.battleship.find((_, rung, all) => all[rung - 1] === level.name);
  return next && next !== 'duel'
    ? { title: presetWords[next].title, address: addressFrom(level, next) }
    : null;
}

import { strengths } from '@gridops/engine';
import { computerName, presetWords, traitsOf } from '@gridops/table';
import { levelsOf } from '../../kit/families';
import { addressFrom, playAddress } from './address';
import type { Level } from '../games/level';

/** What a winner should try next: a stronger opponent, or else the next level. */
export function nextChallenge(level: Level): { title: string; address: string } | null {
  const { name, setup, computer } = level;
  if (name === 'custom') return null;
  const stronger = computer && strengths.at(strengths.indexOf(computer) + 1);
  if (stronger)
    return { title: computerName(stronger), address: playAddress(name, [`computer=${stronger}`]) };
  const levels = levelsOf(traitsOf(setup).family);
  const next = levels.at(levels.indexOf(name) + 1);
  return next ? { title: presetWords[next].title, address: addressFrom(level, next) } : null;
}

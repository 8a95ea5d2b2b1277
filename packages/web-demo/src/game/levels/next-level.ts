import { strengths } from '@gridops/engine';
import { computerName, nextLevel, presetWords, traitsOf, type Level } from '@gridops/table';
import { addressFrom, playAddress } from './address';

/** What a winner should try next: a stronger opponent, or else the next level. */
export function nextChallenge(level: Level): { title: string; address: string } | null {
  const { name, setup } = level;
  const { computer } = traitsOf(setup);
  if (name === 'custom') return null;
  const stronger = computer && strengths.at(strengths.indexOf(computer) + 1);
  if (stronger)
    return { title: computerName(stronger), address: playAddress(name, [`computer=${stronger}`]) };
  const next = nextLevel(name);
  return next ? { title: presetWords[next].title, address: addressFrom(level, next) } : null;
}

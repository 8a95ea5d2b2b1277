import { battleship, type Setup } from '@gridops/engine';
import { readFleetDrawing } from '@gridops/table';
import { orBlame, orUsage, UsageError } from '../failure';
import { nameOf, readText } from './read';

/** A game for one, with the fleet that a file draws in place of a dealt one. */
export async function withFleet({ game, config }: Setup, file: string): Promise<Setup> {
  if (game !== 'battleship')
    throw new UsageError('--fleet is for Battleship for one, such as sonar or salvo.');
  const rules = orUsage(battleship.checkConfig(config));
  const fleet = orBlame(nameOf(file), readFleetDrawing(rules, await readText(file)));
  return { game, config: { ...rules, fleet } };
}

import { battleship, cellName } from '@gridops/engine';
import { hasSalvos } from '@gridops/table';
import { fleetDealer } from '../print/deal';
import type { Gauge } from '../print/gauges';
import { targetKey } from '../print/target';
import { readCells } from './cells';
import type { CliGame } from './definition';

// What firing at a fleet is like on the command line, alone or against the computer.

const verbs = new Map([
  ['fire', 'pick'],
  ['back', 'back'],
] as const);

export function salvoGauge({ aimed, salvo }: battleship.TargetView): Gauge {
  const cells = aimed.length > 0 ? ` (${aimed.map(cellName).join(' ')})` : '';
  return salvo > 1 && ['Aimed', `${aimed.length} of ${salvo}${cells}`];
}

export function afloat(
  ships: readonly battleship.Ship[],
  { tally }: battleship.TargetView,
): string {
  return ships
    .filter(({ name }) => !tally.sunk.includes(name))
    .map(({ name, cells }) => `${name} (${cells.length})`)
    .join(', ');
}

export const firing = {
  dealer: fleetDealer,
  key: targetKey,
  firstMove: 'Type a cell to fire at it (B7).',
  help: ({ config }) => [
    ['B7', 'fire at a cell'],
    ...(hasSalvos(config) ? [['back, back B7', 'take back a shot that is only aimed']] : []),
  ],
  positionOf: (view) => ({
    game: 'battleship',
    position: battleship.toPosition(view),
    salvo: Math.max(battleship.targetOf(view).salvo, 1),
  }),
  read: (line, { config }) => readCells(line, config, verbs),
} satisfies Partial<CliGame<battleship.View>>;

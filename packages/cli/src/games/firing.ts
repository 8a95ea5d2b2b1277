import { battleship, cellName } from '@gridops/engine';
import { hasSalvos, straightShips } from '@gridops/table';
import { varied, type RuleFlags } from '../options';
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

/** The flags that each set the setting of the same name. */
const settings = [
  'touching',
  'lineCounts',
  'announceSunk',
  'salvo',
  'salvoByShips',
  'extraShotOnHit',
  'markAroundSunk',
] as const;

export const shipFlags = ['ships', ...settings] as const;

export function withShipFlags<Rules extends battleship.FiringConfig>(
  rules: Rules,
  flags: RuleFlags,
): Rules {
  const { width, height, rounds } = flags;
  const ships = flags.ships && straightShips(flags.ships);
  const changes = Object.fromEntries(settings.map((setting) => [setting, flags[setting]]));
  return varied(rules, { ...changes, width, height, rounds, ships, deployed: ships?.length });
}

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
  sizeOf: (config) => config,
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

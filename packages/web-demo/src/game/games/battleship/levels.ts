import { failed, presetOf, setups, type Result } from '@gridops/engine';
import { checkCustomBattle, customBattleOf, type BattleSetup } from '@gridops/table';
import { lazy } from 'react';
import type { Level } from '../level';

// Custom Battleship games in addresses, for one player and for two.

const numbers = ['width', 'height', 'salvo', 'rounds'] as const;

/** Each rule that an address names if it is on. */
const switches = [
  ['lineCounts', 'line-counts'],
  ['extraShotOnHit', 'extra-shot-on-hit'],
  ['salvoByShips', 'salvo-by-ships'],
  ['markAroundSunk', 'mark-around-sunk'],
] as const;

/** What an address leaves out is as in `classic`. */
const plain = customBattleOf(setups.classic);

function readCustom(query: URLSearchParams): Result<BattleSetup> {
  const values: (readonly [string, number | boolean])[] = [
    ...numbers.map((name) => [name, Number(query.get(name) ?? plain[name])] as const),
    ...switches.map(([setting, name]) => [setting, query.has(name)] as const),
  ];
  return checkCustomBattle({
    ...plain,
    ...Object.fromEntries(values),
    computer: query.get('game') === 'versus' ? plain.computer : null,
    ships: query.get('ships') ?? plain.ships,
    touching: !query.has('no-touching'),
  });
}

function customParameters(setup: BattleSetup): string[] {
  const battle = customBattleOf(setup);
  return [
    `game=${setup.game}`,
    `ships=${battle.ships}`,
    ...numbers.flatMap((name) => (battle[name] === plain[name] ? [] : `${name}=${battle[name]}`)),
    ...(battle.touching ? [] : ['no-touching']),
    ...switches.flatMap(([setting, name]) => (battle[setting] ? name : [])),
  ];
}

/** A checked config as text, leaving out who plays and who starts, which other parameters give. */
const rulesText = ({ config }: BattleSetup): string =>
  JSON.stringify(Object.entries({ ...config, first: null, computer: null }).sort());

/** No address spells out a shaped ship or a given fleet, so such a game has no name. */
function nameOf(setup: BattleSetup): Level['name'] | null {
  const spelled = checkCustomBattle(customBattleOf(setup));
  const isSpelled = !failed(spelled) && rulesText(spelled.right) === rulesText(setup);
  return presetOf(setup) ?? (isSpelled ? 'custom' : null);
}

export const customLevels = {
  customTitle: 'Custom Battleship',
  readCustom,
  customParameters,
  CustomDialog: lazy(() => import('./CustomDialog')),
  nameOf,
};

import {
  fail,
  failed,
  limits,
  succeed,
  type Result,
  type Setup,
  type Strength,
} from '@gridops/engine';
import {
  checkConfig,
  straight,
  type HouseRules,
  type ScoredShip,
} from '@gridops/engine/battleship';

export type BattleSetup = Extract<Setup, { game: 'battleship' | 'versus' }>;

/** What a form or an address can say of a Battleship game. */
export interface CustomBattle extends Required<HouseRules> {
  /** The opponent, or `null` to hunt a hidden fleet alone. */
  readonly computer: Strength | null;
  readonly width: number;
  readonly height: number;
  /** The length of each ship, with spaces or commas between. */
  readonly ships: string;
  readonly salvo: number;
  /** 0 is no limit. */
  readonly rounds: number;
  readonly touching: boolean;
  readonly lineCounts: boolean;
}

/** A fleet of straight ships, each worth its length. */
export const straightShips = (lengths: readonly number[]): ScoredShip[] =>
  lengths.map((length, index) => ({
    name: `Ship ${index + 1}`,
    cells: straight(length),
    points: length,
  }));

/** The values that come nearest to a game. A ship of any shape becomes a straight one. */
export function customBattleOf({ config }: BattleSetup): CustomBattle {
  return {
    computer: config.players === 2 ? (config.computer ?? 'easy') : null,
    width: config.width,
    height: config.height,
    ships: config.ships
      .slice(0, config.deployed)
      .map(({ cells }) => cells.length)
      .join(','),
    salvo: config.salvo ?? 1,
    rounds: config.players === 2 ? 0 : (config.rounds ?? 0),
    touching: config.touching ?? true,
    lineCounts: config.lineCounts ?? false,
    extraShotOnHit: config.extraShotOnHit ?? false,
    salvoByShips: config.salvoByShips ?? false,
    markAroundSunk: config.markAroundSunk ?? false,
  };
}

/** Whether a setting means anything beside the others. A form hides one that does not, and it is ignored. */
export function appliesTo(battle: CustomBattle, setting: keyof CustomBattle): boolean {
  const alone = battle.computer === null;
  const conditions: Partial<Record<keyof CustomBattle, boolean>> = {
    salvo: alone || !battle.salvoByShips,
    rounds: alone,
    extraShotOnHit: !alone || battle.rounds > 0,
    salvoByShips: !alone,
    markAroundSunk: !battle.touching,
  };
  return conditions[setting] ?? true;
}

const isWithin = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

function numberFault(battle: CustomBattle): Result<never> | undefined {
  const cells = battle.width * battle.height;
  const ranges = [
    ['width', 'The width', 1, limits.battleshipSide],
    ['height', 'The height', 1, limits.battleshipSide],
    ['salvo', 'The shots a turn', 1, cells],
    ['rounds', 'The rounds', 0, cells],
  ] as const;
  const fault = ranges.find(
    ([setting, , least, most]) =>
      appliesTo(battle, setting) && !isWithin(battle[setting], least, most),
  );
  if (!fault) return undefined;
  const [setting, subject, least, most] = fault;
  return fail('invalid-config', `${subject} must be from ${least} to ${most}.`, setting);
}

function readShips({ ships, width, height }: CustomBattle): Result<ScoredShip[]> {
  const refuse = (message: string): Result<never> => fail('invalid-config', message, 'ships');
  const lengths = (ships.normalize('NFKC').match(/[^\s,;]+/g) ?? []).map(Number);
  if (lengths.length === 0 || !lengths.every(Number.isInteger))
    return refuse('List the length of each ship, like 5,4,3,3,2.');
  if (lengths.length > limits.ships) return refuse(`A fleet has at most ${limits.ships} ships.`);
  const longest = Math.max(width, height);
  return lengths.every((length) => isWithin(length, 1, longest))
    ? succeed(straightShips(lengths))
    : refuse(`A ship on this board is from 1 to ${longest} long.`);
}

/** The game that the values ask for. An error has the `field` at fault. Only a deal finds whether the fleet fits. */
export function checkCustomBattle(battle: CustomBattle): Result<BattleSetup> {
  const ships = numberFault(battle) ?? readShips(battle);
  if (failed(ships)) return ships;
  const { computer, rounds, ...asked } = battle;
  const settings = Object.entries(asked).filter(([setting]) =>
    appliesTo(battle, setting as keyof CustomBattle),
  );
  const rules = {
    ...Object.fromEntries(settings),
    width: battle.width,
    height: battle.height,
    ships: ships.right,
  };
  const config = checkConfig(
    computer ? { ...rules, players: 2, computer } : { ...rules, rounds: rounds || null },
  );
  if (failed(config)) return config;
  return succeed(
    config.right.players === 2
      ? { game: 'versus', config: config.right }
      : { game: 'battleship', config: config.right },
  );
}

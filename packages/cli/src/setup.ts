import {
  battleship,
  parsePreset,
  presetNames,
  setups,
  type minesweeper,
  type Setup,
} from '@gridops/engine';
import { orUsage, UsageError } from './failure';
import type { RuleFlags } from './options';

/** A setup as the command line makes it, in which a duel always names its board. */
export type ChosenSetup =
  | Exclude<Setup, { game: 'duel' }>
  | {
      readonly game: 'duel';
      readonly config: minesweeper.DuelConfig & { board: minesweeper.Rules };
    };

type Flag = keyof RuleFlags;

const mineFlags: Flag[] = ['mines', 'maxPerCell', 'firstClick', 'guess'];
const shipFlags: Flag[] = ['ships', 'touching', 'lineCounts', 'salvo'];

/** What each game takes besides a size. */
const flagsOf: Record<Setup['game'], readonly Flag[]> = {
  minesweeper: [...mineFlags, 'kits'],
  duel: ['mines', 'maxPerCell', 'guess', 'computer', 'duelBoard', 'clock'],
  battleship: [...shipFlags, 'rounds'],
  versus: [...shipFlags, 'computer'],
};

const allFlags: Flag[] = ['width', 'height', ...new Set(Object.values(flagsOf).flat())];

/** The rule flags that were typed. */
export function givenFlags(flags: RuleFlags): Flag[] {
  return allFlags.filter((flag) => (flag === 'guess' ? flags.guess === false : flag in flags));
}

/** A flag as it is typed. */
export function spelling(flag: Flag): string {
  const words = flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return flag === 'guess' ? '--no-guess' : `--${words}`;
}

/** Rules with those of the changes that were asked for. */
function varied<Rules extends object>(rules: Rules, changes: object): Rules {
  const made = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...rules, ...Object.fromEntries(made) };
}

function mineRules(rules: minesweeper.Rules, flags: RuleFlags): minesweeper.Rules {
  const { width, height, mines, maxPerCell, kits, firstClick } = flags;
  const noGuess = flags.guess === false || undefined;
  return varied(rules, { width, height, mines, maxPerCell, kits, firstClick, noGuess });
}

function shipRules<Rules extends battleship.FiringConfig>(rules: Rules, flags: RuleFlags): Rules {
  const { width, height, touching, lineCounts, salvo, rounds } = flags;
  const ships = flags.ships?.map((length, index) => ({
    name: `Ship ${index + 1}`,
    cells: battleship.straight(length),
    points: length,
  }));
  const changes = { width, height, touching, lineCounts, salvo, rounds, ships };
  return varied(rules, { ...changes, deployed: ships?.length });
}

function duelBoard({ duelBoard: name }: RuleFlags): minesweeper.Rules {
  const { game, config } = name ? setups[name] : setups.duel;
  return game === 'minesweeper' ? config : setups.duel.config.board;
}

/** Rule flags with no preset, or after `custom`, vary the plainest game that they belong to. */
function presetFor(typed: string | undefined, given: readonly Flag[]): keyof typeof setups {
  if (typed !== undefined && typed.toLowerCase() !== 'custom') return orUsage(parsePreset(typed));
  if (given.length === 0) {
    throw new UsageError(
      `Name a preset (${presetNames.join(', ')}), or give --width, --height and --mines.`,
    );
  }
  return given.some((flag) => shipFlags.includes(flag)) ? 'classic' : 'beginner';
}

/** The game that a preset and its flags ask for. The other side of a game for two is the computer. */
export function setupFor(typed: string | undefined, flags: RuleFlags): ChosenSetup {
  const given = givenFlags(flags);
  const preset = presetFor(typed, given);
  const { game, config } = setups[preset];
  const stray = given.find((flag) => !['width', 'height', ...flagsOf[game]].includes(flag));
  if (stray) throw new UsageError(`${spelling(stray)} does not apply to ${preset}.`);

  switch (game) {
    case 'minesweeper':
      return { game, config: mineRules(config, flags) };
    case 'battleship':
      return { game, config: shipRules(config, flags) };
    case 'versus':
      return { game, config: { ...shipRules(config, flags), computer: flags.computer ?? 'hard' } };
    case 'duel': {
      const { clock = config.clock, computer = 'medium' } = flags;
      return { game, config: { board: mineRules(duelBoard(flags), flags), clock, computer } };
    }
  }
}

import { parsePreset, presetNames, setups, type Setup } from '@gridops/engine';
import { orUsage, UsageError } from './failure';
import { gameOf, games } from './games';
import { shipFlags } from './games/firing';
import type { RuleFlags } from './options';

type Flag = keyof RuleFlags;

const sizeFlags: Flag[] = ['width', 'height'];
const allFlags = [...sizeFlags, ...new Set(Object.values(games).flatMap(({ flags }) => flags))];

/** The rule flags that were typed. */
export function givenFlags(flags: RuleFlags): Flag[] {
  return allFlags.filter((flag) => (flag === 'guess' ? flags.guess === false : flag in flags));
}

/** A flag as it is typed. */
export function spelling(flag: Flag): string {
  const words = flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return flag === 'guess' ? '--no-guess' : `--${words}`;
}

/** Rule flags with no preset, or after `custom`, vary the plainest game that they belong to. */
function presetFor(typed: string | undefined, given: readonly Flag[]): keyof typeof setups {
  if (typed !== undefined && typed.toLowerCase() !== 'custom') return orUsage(parsePreset(typed));
  if (given.length === 0) {
    throw new UsageError(
      `Name a preset (${presetNames.join(', ')}), or give --width, --height and --mines.`,
    );
  }
  if (given.includes('grade')) return 'solitaire';
  return shipFlags.some((flag) => given.includes(flag)) ? 'classic' : 'beginner';
}

/** The game that a preset and its flags ask for. */
export function setupFor(typed: string | undefined, flags: RuleFlags): Setup {
  const given = givenFlags(flags);
  const preset = presetFor(typed, given);
  const { game, config } = setups[preset];
  const definition = gameOf({ game });
  const stray = given.find((flag) => ![...sizeFlags, ...definition.flags].includes(flag));
  if (stray) throw new UsageError(`${spelling(stray)} does not apply to ${preset}.`);
  return { game, config: definition.configure(config, flags) } as Setup;
}

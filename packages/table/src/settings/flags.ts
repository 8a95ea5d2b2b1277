import { fail, presetNames, setups, type Preset, type Result, type Setup } from '@gridops/engine';
import { flagOf, type GameName, type Setting, type Values } from './setting';
import { applyingIn, gameNames, games, settingsIn, valuesIn, vary } from './setups';

/** A flag of the command line, which may set a setting of several games. */
export interface Flag {
  readonly name: string;
  readonly setting: Setting;
  /** The title of the game that it belongs to, or `null` if it belongs to different ones. */
  readonly group: string | null;
  /** Whether it is a switch that some preset has on, and which so needs a `--no-` form. */
  readonly hasOpposite: boolean;
  /** What it is when left out, where no preset says: "hard in Battleship". */
  readonly defaults: readonly string[];
}

/** The presets that flags vary where none is named, in order of preference. */
const plainest = ['beginner', 'classic', 'solitaire'] as const;

const settingFor = (game: GameName, name: string): Setting | undefined =>
  settingsIn('flag', game).find((setting) => flagOf(setting) === name);

export function allFlags(): Flag[] {
  const flags = new Map<string, Flag>();
  const presets = presetNames.map((preset) => valuesIn('flag', setups[preset]));
  for (const game of gameNames) {
    for (const setting of settingsIn('flag', game)) {
      const name = flagOf(setting);
      if (flags.has(name)) continue;
      // A duel borrows a minefield's settings, and that does not make them common.
      const others = gameNames.filter((other) => games[other].custom && settingFor(other, name));
      const isCommon = others.some((other) => games[other].title !== games[game].title);
      const hasOpposite = presets.some((values) => values[setting.key] === true);
      const defaults = gameNames.flatMap((each) => {
        const unsaid = settingFor(each, name)?.unsaid?.flag;
        return unsaid ? `${unsaid} in ${games[each].title}` : [];
      });
      const group = isCommon ? null : games[game].title;
      flags.set(name, { name, setting, group, hasOpposite, defaults });
    }
  }
  return [...flags.values()];
}

/** The plainest preset that takes the most of these flags. */
export function presetForFlags(names: readonly string[]): Preset {
  const taken = (preset: Preset): number =>
    names.filter((name) => settingFor(setups[preset].game, name)).length;
  return plainest.reduce((best, preset) => (taken(preset) > taken(best) ? preset : best));
}

/** A preset as flags vary it. They are given by name. */
export function readFlags(preset: Preset, flags: Values): Result<Setup> {
  const setup = setups[preset];
  const stray = Object.keys(flags).find((name) => !settingFor(setup.game, name));
  if (stray) return fail('invalid-config', `--${stray} does not apply to ${preset}.`);

  const given = settingsIn('flag', setup.game).filter((setting) => flagOf(setting) in flags);
  const values = Object.fromEntries(given.map((setting) => [setting.key, flags[flagOf(setting)]]));
  // The engine says why a switch makes no sense, but would ignore any other value.
  const applying = applyingIn('flag', setup, values);
  const idle = given.find((setting) => setting.kind !== 'switch' && !applying.includes(setting));
  if (idle) return fail('invalid-config', `--${flagOf(idle)} means nothing with these rules.`);
  return vary('flag', setup, values);
}

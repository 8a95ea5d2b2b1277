import { fail, failed, type Result, type Setup } from '@gridops/engine';
import type { GameName, Setting, Values } from './setting';
import { applyingIn, checked, games, isIn, plainSetup, vary } from './setups';
import { valueIn } from './values';

/** All that a screen needs to draw a form, and to make something of it. */
export interface SettingsForm<Made> {
  /** Every field that it may show. */
  readonly fields: readonly Setting[];
  readonly firstValues: Values;
  shown(values: Values): Setting[];
  /** An error has the `field` at fault. */
  read(values: Values): Result<Made>;
}

export interface CustomForm extends SettingsForm<Setup> {
  /** The same for games that share the form. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The values that come nearest to a game. */
  valuesOf(setup: Setup): Values;
}

/** The form for a custom game, if the game has one. `onServer`, it refuses what is slow to deal. */
export function customForm(game: GameName, { onServer = false } = {}): CustomForm | null {
  const { title, settings, custom } = games[game];
  if (!custom) return null;
  const fields = settings.filter((setting) => isIn('form', setting));
  const plainFor = (values: Values): Setup => plainSetup(custom.gameFor?.(values) ?? game);
  const valuesOf = ({ config }: Setup): Values =>
    Object.fromEntries(fields.map((setting) => [setting.key, valueIn(config, setting)]));
  return {
    name: custom.name,
    title: `Custom ${title}`,
    summary: custom.summary,
    fields,
    firstValues: { ...valuesOf(plainSetup(game)), ...custom.example },
    valuesOf,
    shown: (values) => applyingIn('form', plainFor(values), values),
    read(values) {
      const setup = checked(vary('form', plainFor(values), values));
      const slow = onServer && !failed(setup) && custom.whyTooSlow(setup.right.config);
      return slow ? fail('too-large', slow.message, slow.field) : setup;
    },
  };
}

/** What to say of a field: of its choice if there is something, or else of the setting. */
export function helpFor<Config>(setting: Setting<Config>, values: Values): string | undefined {
  const choices = setting.kind === 'choice' ? setting.choices : [];
  return choices.find(({ value }) => value === values[setting.key])?.help ?? setting.help;
}

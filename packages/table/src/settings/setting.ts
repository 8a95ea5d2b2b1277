import type { Cell, GameError, GameRecord, Result, Setup, Size } from '@gridops/engine';

export type GameName = Setup['game'];

/** A setting as a player gives it: a switch is on or off, and all else is the text that was typed or chosen. */
export type Value = string | boolean;
export type Values = Readonly<Partial<Record<string, Value>>>;

/**
 * Where a setting can be given.
 * - `flag`: on the command line.
 * - `form`, `address`: in the form and in the address of a custom game.
 * - `option`: beside the board, and in the address of any level. It is kept from level to level.
 * - `deal`: in the address that deals one game again.
 * - `offer`: in the form that offers a game for two.
 */
export type Place = 'flag' | 'form' | 'address' | 'option' | 'deal' | 'offer';

interface Declared<Config, Parsed> {
  /** Its name in the config, in saved forms, and as the `field` of an error. */
  readonly key: string;
  readonly label: string;
  readonly help?: string;
  /** By default `flag`, `form` and `address`. */
  readonly places?: readonly Place[];
  /** By default, the key with hyphens. */
  readonly flag?: string;
  /** Its name in an address. By default, the same as its flag. */
  readonly parameter?: string;
  /** Whether an address always has it, and first. */
  readonly leadsAddress?: boolean;
  /** Whether it means nothing to a command that deals a game but lets nobody play it. */
  readonly onlyInPlay?: boolean;
  /** What it is in a place that leaves it unsaid, if not as in the preset. */
  readonly unsaid?: Readonly<Partial<Record<Place, Value>>>;
  /** The one game that has it, in a list that games share. */
  readonly game?: GameName;
  /** Whether it means anything beside the other values. If not, a form hides it and it is ignored. */
  applies?(values: Values): boolean;
  /** With `write`, for a setting that is not simply `config[key]`. */
  read?(config: Config): Parsed | undefined;
  /** The changes to a config, which has the settings listed before this one. */
  write?(value: Parsed, config: Config): Result<Partial<Config>>;
}

interface NumberSetting<Config> extends Declared<Config, number> {
  readonly kind: 'number';
  /** The whole numbers that a screen takes. Without it, or as a flag, the engine is the judge. */
  range?(config: Config): readonly [least: number, most: number];
  readonly hasFractions?: boolean;
}

interface SwitchSetting<Config> extends Declared<Config, boolean> {
  readonly kind: 'switch';
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly help?: string;
}

interface ChoiceSetting<Config> extends Declared<Config, string> {
  readonly kind: 'choice';
  readonly choices: readonly Choice[];
}

interface TextSetting<Config> extends Declared<Config, string> {
  readonly kind: 'text';
  /** What help calls the text: `--ships <lengths>`. */
  readonly argument: string;
}

/** A board in rows of # and dots. As a flag, it is in a file. */
interface DrawingSetting<Config> extends Declared<Config, readonly string[]> {
  readonly kind: 'drawing';
}

export type Setting<Config = Setup['config']> =
  | NumberSetting<Config>
  | SwitchSetting<Config>
  | ChoiceSetting<Config>
  | TextSetting<Config>
  | DrawingSetting<Config>;

/** All that a player may set in one game. */
export interface GameSettings<Config = Setup['config']> {
  /** What help calls the game. */
  readonly title: string;
  readonly settings: readonly Setting<Config>[];
  /** The size of one board. The config may be unchecked. */
  sizeOf(config: Config): Size;
  /** Absent from a game that is only offered in the lobby. */
  readonly custom?: Custom<Config>;
}

export interface Custom<Config> {
  /** The name under which its form is saved. */
  readonly name: string;
  readonly summary: string;
  /** What a form's or an address's values are laid over. */
  readonly plain: Partial<Config>;
  /** What its form shows to one who is playing nothing. */
  readonly example: Values;
  /** Which game the values of a form that games share are for. */
  gameFor?(values: Values): GameName;
  check(config: Config): Result<Config>;
  /** Why dealing a checked config would keep a server's other players waiting, if it would. */
  whyTooSlow(config: Config): Omit<GameError, 'code'> | null;
  /** Where a recorded game was begun, if its deal depends on that. */
  startOf?(record: GameRecord): Cell | null;
}

export const flagOf = ({ flag, key }: Setting): string =>
  flag ?? key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A choice that is labelled with its own value. */
export const named = (value: string): Choice => ({
  value,
  label: value[0].toUpperCase() + value.slice(1),
});

/** The width and the height, which a drawn shape takes the place of. */
export const sides = <Config>(least: number, most: number): Setting<Config>[] =>
  [
    { key: 'width', label: 'Width', help: 'Columns' },
    { key: 'height', label: 'Height', help: 'Rows' },
  ].map((side) => ({
    ...side,
    kind: 'number',
    range: () => [least, most],
    applies: ({ shape }) => !shape,
  }));

import { failed, succeed, type Result, type Size } from '@gridops/engine';
import { sides, type Setting, type Value, type Values } from '../settings/setting';
import { parse, readFrom, valueIn, writeTo } from '../settings/values';
import type { Study } from './study';

// A study's settings are declared as a game's are, and where it can, it borrows the game's own.

/** The setting that a game lists under a key. */
export function listed<Config>(settings: readonly Setting<Config>[], key: string): Setting<Config> {
  const [setting] = settings.filter((each) => each.key === key);
  return setting;
}

/** A game's setting that a position has under the same key. */
export const ofPosition = <Each extends Study>(setting: Setting): Setting<Each> =>
  ({
    ...setting,
    read: ({ position }: Each) => readFrom(position as never, setting),
    write(value: Value, { position }: Each) {
      const changed = writeTo(position as never, setting, value);
      return failed(changed) ? changed : succeed({ position: changed.right });
    },
  }) as Setting<Each>;

/** The width and the height. */
export const sizeSettings = <Each extends Study>(
  most: number,
  sizeOf: (study: Each) => Size,
  resized: (study: Each, size: Size) => Each,
): Setting<Each>[] =>
  sides<Each>(1, most).map(
    (side) =>
      ({
        ...side,
        read: (study: Each) => sizeOf(study)[side.key as keyof Size],
        write: (length: number, study: Each) =>
          succeed(resized(study, { ...sizeOf(study), [side.key]: length })),
      }) as Setting<Each>,
  );

export const studyValues = (study: Study, settings: readonly Setting<Study>[]): Values =>
  Object.fromEntries(settings.map((setting) => [setting.key, valueIn(study, setting)]));

/** The study with one setting as the player gave it. */
export function withSetting<Each extends Study>(
  study: Each,
  setting: Setting<Each>,
  value: Value,
): Result<Each> {
  const parsed = parse(
    setting,
    value,
    setting.kind === 'number' ? setting.range?.(study) : undefined,
  );
  return failed(parsed) ? parsed : writeTo(study, setting, parsed.right);
}

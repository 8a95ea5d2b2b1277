import { orThrow } from '@gridops/engine';
import { settingsIn, valuesIn, vary, type Level } from '@gridops/table';
import type { ReactNode } from 'react';
import { SettingFields } from '../../kit/controls/SettingFields';
import { navigate } from '../../kit/route';
import { addressOf } from './address';

/** The settings that stand beside the board. Changing one goes to another address. */
export function LevelOptions({ level: { name, setup } }: { level: Level }): ReactNode {
  const settings = settingsIn('option', setup.game);
  const values = valuesIn('option', setup);
  if (settings.length === 0) return null;
  return (
    <SettingFields
      settings={settings}
      values={values}
      onChange={(changes) =>
        navigate(
          addressOf({ name, setup: orThrow(vary('option', setup, { ...values, ...changes })) }),
        )
      }
    />
  );
}

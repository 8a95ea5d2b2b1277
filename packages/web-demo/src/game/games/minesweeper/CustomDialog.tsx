import { failed, presetOf } from '@gridops/engine';
import type { Config } from '@gridops/engine/minesweeper';
import { checkCustomField, isSearchedFor } from '@gridops/table';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import * as v from 'valibot';
import { Button } from '../../../kit/controls/Button';
import { Dialog } from '../../../kit/controls/Dialog';
import { numberIn, TextField, Switch } from '../../../kit/controls/fields';
import { useTrialDeal } from '../useTrialDeal';
import { load, save } from '../../../kit/storage';
import type { CustomDialogProps, SetupOf } from '../definition';

const fields = [
  ['width', 'Width'],
  ['height', 'Height'],
  ['mines', 'Bombs'],
  ['maxPerCell', 'Most bombs in a cell'],
  ['kits', 'Defusal kits'],
] as const;

type Setting = (typeof fields)[number][0];

const savedRules = v.pipe(
  v.unknown(),
  v.transform((config) => checkCustomField(config as Config)),
);

/** The custom field being played, or else the last one entered, or else the preset being played. */
function firstValues({ game, config }: SetupOf<'minesweeper'>): Config {
  if (!presetOf({ game, config: { ...config, noGuess: false } })) return config;
  const last = load('custom', savedRules);
  return last && !failed(last) ? last.right : config;
}

export default function CustomDialog({
  setup,
  onChange,
  onClose,
}: CustomDialogProps<SetupOf<'minesweeper'>>): ReactElement {
  const [first] = useState(() => firstValues(setup));
  const [config, setConfig] = useState(first);
  const trial = useTrialDeal();
  const checked = checkCustomField(config);
  const error = failed(checked) ? checked.left : trial.error;

  const change = (changes: Partial<Config>): void => {
    const changed = { ...config, ...changes };
    if (!failed(checkCustomField(changed))) save('custom', changed);
    trial.drop();
    setConfig(changed);
  };

  const errorIn = (setting: Setting, label: string): string | undefined => {
    if (!Number.isInteger(config[setting])) return 'Enter a whole number.';
    // A board that cannot be dealt has too many bombs, so that message goes beside them.
    if ((error?.field ?? 'mines') !== setting) return undefined;
    return error?.message.replace(/^.*?(?= must | can be | may )/, label);
  };

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (failed(checked)) return;
    const custom = { game: 'minesweeper', config: checked.right } as const;
    const start = (): void => {
      onChange(custom);
      onClose();
    };
    if (isSearchedFor(custom)) trial.run(custom, start);
    else start();
  };

  return (
    <Dialog title="Custom field" onClose={onClose}>
      <form className="stack" onSubmit={submit} noValidate>
        <div className="custom-fields">
          {fields.map(([setting, label]) => (
            <TextField
              key={setting}
              label={label}
              inputMode="numeric"
              autoComplete="off"
              defaultValue={first[setting]}
              error={errorIn(setting, label)}
              data-autofocus={setting === 'width' || undefined}
              onChange={(event) => change({ [setting]: numberIn(event.target.value) })}
            />
          ))}
        </div>
        <Switch
          label="Opening"
          detail="The first click clears an area, not just one cell"
          on={config.firstClick !== 'safe'}
          onChange={(on) => change({ firstClick: on ? 'opening' : 'safe' })}
        />
        <Switch
          label="No-guess"
          detail="Logic alone clears the board, from a marked start"
          on={config.noGuess ?? false}
          onChange={(noGuess) => change({ noGuess })}
        />
        <Button type="submit" tone="primary" icon="play">
          {trial.running ? 'Looking for a board…' : 'Start'}
        </Button>
      </form>
    </Dialog>
  );
}

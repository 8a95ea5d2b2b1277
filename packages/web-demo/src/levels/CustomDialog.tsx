import { failed, type GameError } from '@gridops/engine';
import type { Config } from '@gridops/engine/minesweeper';
import { newMatch } from '@gridops/table';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { Button } from '../design/Button';
import { Dialog } from '../design/Dialog';
import { Field, Switch } from '../design/fields';
import { navigate } from '../shell/route';
import { addressOf } from './address';
import { checkBoard } from './level';

const fields = [
  ['width', 'Width'],
  ['height', 'Height'],
  ['mines', 'Bombs'],
  ['maxPerCell', 'Most bombs in a cell'],
  ['kits', 'Defusal kits'],
] as const;

type Setting = (typeof fields)[number][0];

/** NFKC reads the full-width digits of an input method as plain ones. */
const numberIn = (text: string): number =>
  text.trim() === '' ? NaN : Number(text.normalize('NFKC'));

export function CustomDialog({
  from,
  onClose,
}: {
  from: Config;
  onClose: () => void;
}): ReactElement {
  const [config, setConfig] = useState(from);
  const [undealt, setUndealt] = useState<GameError>();
  const checked = checkBoard(config);
  const error = failed(checked) ? checked.left : undealt;

  const change = (changes: Partial<Config>): void => {
    setConfig({ ...config, ...changes });
    setUndealt(undefined);
  };

  const faultIn = (setting: Setting, label: string): string | undefined => {
    if (!Number.isInteger(config[setting])) return 'Enter a whole number.';
    // A board that cannot be dealt has too many bombs, so that message goes beside them.
    if ((error?.field ?? 'mines') !== setting) return undefined;
    return error?.message.replace(/^.*?(?= must | can be | may )/, label);
  };

  const start = (event: SubmitEvent): void => {
    event.preventDefault();
    if (failed(checked)) return;
    const setup = { game: 'minesweeper', config: checked.right } as const;
    const trial = newMatch(setup);
    if (failed(trial)) {
      setUndealt(trial.left);
      return;
    }
    navigate(addressOf({ name: 'custom', setup }));
    onClose();
  };

  return (
    <Dialog title="Custom field" onClose={onClose}>
      <form className="stack" onSubmit={start} noValidate>
        <div className="custom-fields">
          {fields.map(([setting, label]) => (
            <Field
              key={setting}
              label={label}
              inputMode="numeric"
              autoComplete="off"
              defaultValue={from[setting]}
              fault={faultIn(setting, label)}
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
          Start
        </Button>
      </form>
    </Dialog>
  );
}

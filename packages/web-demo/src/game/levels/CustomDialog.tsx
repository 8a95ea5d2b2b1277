import { failed, type Setup } from '@gridops/engine';
import type { CustomForm, Level, Values } from '@gridops/table';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { Button } from '../../kit/controls/Button';
import { Dialog } from '../../kit/controls/Dialog';
import { SettingFields } from '../../kit/controls/SettingFields';
import { firstValues, saveValues } from '../../saved/levels/custom-values';
import { useTrialDeal } from './useTrialDeal';

interface Props {
  readonly form: CustomForm;
  readonly level: Level;
  readonly onStart: (setup: Setup) => void;
  readonly onClose: () => void;
}

export default function CustomDialog({ form, level, onStart, onClose }: Props): ReactElement {
  const [values, setValues] = useState(() => firstValues(form, level));
  const trial = useTrialDeal();
  const setup = form.read(values);

  const change = (changes: Values): void => {
    const changed = { ...values, ...changes };
    saveValues(form, changed);
    trial.drop();
    setValues(changed);
  };

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (failed(setup)) return;
    trial.run(setup.right, () => {
      onStart(setup.right);
      onClose();
    });
  };

  return (
    <Dialog title={form.title} onClose={onClose}>
      <form className="stack" onSubmit={submit} noValidate>
        <SettingFields
          settings={form.shown(values)}
          values={values}
          error={failed(setup) ? setup.left : trial.error}
          onChange={change}
        />
        <Button type="submit" tone="primary" icon="play">
          {trial.running ? 'Looking for a board…' : 'Start'}
        </Button>
      </form>
    </Dialog>
  );
}

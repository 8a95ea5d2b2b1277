import type { GameError } from '@gridops/engine';
import { helpFor, type Setting, type Values } from '@gridops/table';
import type { ReactElement } from 'react';
import { CaptionedChoice, Switch, TextField } from './fields';

interface Props<Config> {
  readonly settings: readonly Setting<Config>[];
  readonly values: Values;
  /** Shown beside its field if that is one line of text, and otherwise beneath them all. */
  readonly error?: GameError;
  readonly onChange: (changes: Values) => void;
}

const isTyped = ({ kind }: Pick<Setting, 'kind'>): boolean => kind === 'number' || kind === 'text';

/** A control for each of a game's settings. */
export function SettingFields<Config>({
  settings,
  values,
  error,
  onChange,
}: Props<Config>): ReactElement {
  const typed = settings.filter(isTyped);
  const atFault = typed.find(({ key }) => key === error?.field);

  const controlFor = (setting: Setting<Config>): ReactElement => {
    const { key, label } = setting;
    const value = values[key] ?? '';
    const change = (next: string | boolean): void => onChange({ [key]: next });
    switch (setting.kind) {
      case 'switch':
        return (
          <Switch
            key={key}
            label={label}
            detail={setting.help}
            on={value === true}
            onChange={change}
          />
        );
      case 'choice':
        return (
          <CaptionedChoice
            key={key}
            label={label}
            note={helpFor(setting, values)}
            options={setting.choices}
            value={String(value)}
            onChange={change}
          />
        );
      case 'drawing':
        return (
          <label key={key} className="field whole-row">
            <span className="caption">{label}</span>
            <textarea
              className="board-text"
              rows={4}
              spellCheck={false}
              placeholder={setting.help}
              value={String(value)}
              onChange={(event) => change(event.target.value)}
            />
          </label>
        );
      default:
        return (
          <TextField
            key={key}
            label={label}
            inputMode={
              setting.kind === 'text' ? 'text' : setting.hasFractions ? 'decimal' : 'numeric'
            }
            autoComplete="off"
            placeholder={setting.kind === 'text' ? setting.help : undefined}
            value={String(value)}
            error={setting === atFault ? error?.message : undefined}
            data-autofocus={setting === typed[0] || undefined}
            onChange={(event) => change(event.target.value)}
          />
        );
    }
  };

  return (
    <div className="setting-fields">
      {settings.map(controlFor)}
      {error && !atFault && (
        <p className="error" role="alert">
          {error.message}
        </p>
      )}
    </div>
  );
}

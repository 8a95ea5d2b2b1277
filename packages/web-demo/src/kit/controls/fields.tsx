import { useId, type ComponentProps, type ReactElement } from 'react';
import { Icon, type IconName } from './Icon';

interface TextFieldProps extends ComponentProps<'input'> {
  readonly label: string;
  /** What is wrong with the value, shown beside it. */
  readonly error?: string;
}

export function TextField({ label, error, ...input }: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label className="caption" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        aria-invalid={Boolean(error)}
        aria-describedby={error && `${id}-error`}
        {...input}
      />
      {error && (
        <p id={`${id}-error`} className="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly detail?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, detail, on, onChange }: SwitchProps): ReactElement {
  const id = useId();
  return (
    <label className="switch">
      <span>
        <b id={id}>{label}</b>
        <small id={`${id}-detail`}>{detail}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={`${id}-detail`}
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly options: readonly { value: Value; label: string; icon?: IconName }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** An option that is labelled with its own value. */
export function capitalised<Value extends string>(value: Value): { value: Value; label: string } {
  return { value, label: value[0].toUpperCase() + value.slice(1) };
}

/** One of a few options, as a row of radio buttons. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.icon && <Icon name={option.icon} />}
          {option.label}
        </label>
      ))}
    </div>
  );
}

/** The choice has the same name, so a screen reader needs no caption. */
export function CaptionedChoice<Value extends string>({
  note,
  ...choice
}: ChoiceProps<Value> & { readonly note?: string }): ReactElement {
  return (
    <div>
      <p className="setting-name">
        <span className="caption" aria-hidden="true">
          {choice.label}
        </span>
        <small>{note}</small>
      </p>
      <Choice {...choice} />
    </div>
  );
}

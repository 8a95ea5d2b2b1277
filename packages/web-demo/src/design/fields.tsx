import { useId, type ComponentProps, type ReactElement } from 'react';
import { Icon, type IconName } from './Icon';

interface FieldProps extends ComponentProps<'input'> {
  readonly label: string;
  /** What is wrong with the value, shown beside it. */
  readonly fault?: string;
}

export function Field({ label, fault, ...input }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label className="caption" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        aria-invalid={Boolean(fault)}
        aria-describedby={fault && `${id}-fault`}
        {...input}
      />
      {fault && (
        <p id={`${id}-fault`} className="fault" role="alert">
          {fault}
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

import { fail, failed, type Result } from '@gridops/engine';
import { useState, type ReactElement } from 'react';
import { numberIn, TextField } from '../../kit/controls/fields';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onCommit: (value: Value) => Result<unknown>;
}

/** A field that takes effect on Enter or on leaving it, since the 1 of a 16 would crop the board. */
export function Setting({
  value,
  onCommit,
  ...field
}: Props<string> & { placeholder?: string; inputMode?: 'numeric' }): ReactElement {
  const [draft, setDraft] = useState<{ over: string; text: string; error?: string }>();
  const typed = draft?.over === value ? draft : undefined;
  const commit = (): void => {
    if (!typed) return;
    const done = onCommit(typed.text);
    setDraft(failed(done) ? { ...typed, error: done.left.message } : undefined);
  };
  return (
    <TextField
      {...field}
      autoComplete="off"
      enterKeyHint="done"
      value={typed?.text ?? value}
      error={typed?.error}
      onChange={(event) => setDraft({ over: value, text: event.target.value })}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}

export function NumberSetting({
  label,
  value,
  least,
  most,
  onCommit,
}: Props<number> & { least: number; most: number }): ReactElement {
  const commit = (text: string): Result<unknown> => {
    const number = numberIn(text);
    return Number.isInteger(number) && number >= least && number <= most
      ? onCommit(number)
      : fail('invalid-position', `From ${least} to ${most}.`);
  };
  return <Setting label={label} inputMode="numeric" value={String(value)} onCommit={commit} />;
}

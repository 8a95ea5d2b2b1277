import { useState, type ReactElement } from 'react';
import { Button } from './Button';
import { TextField } from './fields';

/** Copies a text that is also on show. */
export function CopyButton({ text }: { text: string }): ReactElement {
  const [outcome, setOutcome] = useState('Copy');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      // Pages served without TLS have no clipboard.
      setOutcome('Select it to copy');
    }
  };
  return (
    <Button
      icon={outcome === 'Copied' ? 'check' : 'link'}
      aria-live="polite"
      onClick={() => void copy()}
    >
      {outcome}
    </Button>
  );
}

/** A link to an address in the app, with a button that copies it. */
export function LinkField({ label, address }: { label: string; address: string }): ReactElement {
  const link = new URL(address, location.href).href;
  return (
    <div className="link-field">
      <TextField label={label} value={link} readOnly onFocus={(event) => event.target.select()} />
      <CopyButton text={link} />
    </div>
  );
}

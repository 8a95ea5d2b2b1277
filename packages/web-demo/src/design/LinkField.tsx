import { useState, type ReactElement } from 'react';
import { Button } from './Button';
import { Field } from './fields';

/** A link to an address in the app, with a button that copies it. */
export function LinkField({ label, address }: { label: string; address: string }): ReactElement {
  const [outcome, setOutcome] = useState('Copy');
  const link = new URL(address, location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied');
    } catch {
      // Pages served without TLS have no clipboard.
      setOutcome('Select it to copy');
    }
  };
  return (
    <div className="link-field">
      <Field label={label} value={link} readOnly onFocus={(event) => event.target.select()} />
      <Button
        icon={outcome === 'Copied' ? 'check' : 'link'}
        aria-live="polite"
        onClick={() => void copy()}
      >
        {outcome}
      </Button>
    </div>
  );
}

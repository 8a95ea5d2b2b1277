import { passwordLength } from '@gridops/table';
import type { ReactElement } from 'react';
import { TextField } from '../../../kit/controls/fields';

interface Props {
  readonly label: string;
  readonly name: string;
  readonly isNew?: boolean;
}

export function PasswordField({ label, name, isNew = false }: Props): ReactElement {
  return (
    <TextField
      label={label}
      name={name}
      type="password"
      required
      autoComplete={isNew ? 'new-password' : 'current-password'}
      placeholder={isNew ? `At least ${passwordLength.least} characters` : undefined}
    />
  );
}

import type { ComponentProps, ReactElement } from 'react';
import { Icon, type IconName } from './Icon';

interface Props extends ComponentProps<'button'> {
  readonly icon?: IconName;
  readonly tone?: 'primary' | 'quiet';
  /** The name of a button that shows only its icon. */
  readonly label?: string;
}

export function Button({ icon, tone, label, className, children, ...rest }: Props): ReactElement {
  const classes = ['button', tone, children === undefined && 'square', className];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(' ')}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

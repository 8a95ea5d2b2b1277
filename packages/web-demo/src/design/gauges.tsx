import type { ReactElement } from 'react';
import { Icon, type IconName } from './Icon';

interface ReadoutProps {
  readonly label: string;
  readonly value: string | number;
  readonly role?: 'timer';
}

/** A large figure over its caption. */
export function Readout({ label, value, role }: ReadoutProps): ReactElement {
  return (
    <div className="readout" role={role ?? 'img'} aria-label={`${label}: ${value}`}>
      <b>{value}</b>
      <span className="caption">{label}</span>
    </div>
  );
}

interface PipsProps {
  readonly label: string;
  readonly icon: IconName;
  readonly count: number;
  readonly of: number;
}

/** A small stock, drawn piece by piece, with what is spent faded. */
export function Pips({ label, icon, count, of }: PipsProps): ReactElement {
  return (
    <div className="readout" role="img" aria-label={`${label}: ${count} of ${of}`}>
      <span className="pips">
        {Array.from({ length: of }, (_, pip) => (
          <Icon key={pip} name={icon} className={pip < count ? '' : 'spent'} />
        ))}
      </span>
      <span className="caption">{label}</span>
    </div>
  );
}

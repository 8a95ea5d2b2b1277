import type { EndWords } from '@gridops/table';
import type { ReactElement } from 'react';

interface Props extends Pick<EndWords, 'figures'> {
  /** Whether the first is the score, and is shown large. */
  readonly solo?: boolean;
}

export function FigureList({ figures, solo }: Props): ReactElement {
  return (
    <dl className={solo ? 'figures solo' : 'figures'}>
      {figures.map(([label, value], index) => (
        <div key={index}>
          <dt className="caption">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

import type { ReactElement } from 'react';
import type { Counts } from '../../saved/statistics/ledger';

/** How a level's losses divide. */
export function Losses({ counts: { lost, mistakes, forced } }: { counts: Counts }): ReactElement {
  const causes = [
    { kind: 'mistakes', count: mistakes, title: 'Mistakes', detail: 'A safer move was there' },
    {
      kind: 'forced',
      count: forced,
      title: 'Forced guesses',
      detail: 'Bad luck: you had to guess',
    },
    {
      kind: 'other',
      count: lost - mistakes - forced,
      title: 'Other',
      detail: 'Resigned, or not judged',
    },
  ].filter(({ kind, count }) => kind !== 'other' || count > 0);
  return (
    <div className="stack losses">
      <h3>Why games were lost</h3>
      <div className="losses-bar" aria-hidden="true">
        {causes.map(
          ({ kind, count }) =>
            count > 0 && <span key={kind} data-cause={kind} style={{ flexGrow: count }} />,
        )}
      </div>
      <dl>
        {causes.map(({ kind, count, title, detail }) => (
          <div key={kind}>
            <dt>
              <span data-cause={kind} /> {title}
            </dt>
            <dd>
              <b>{count}</b> <small className="muted">{detail}</small>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

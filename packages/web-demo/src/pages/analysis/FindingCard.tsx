import type { Finding } from '@gridops/table';
import type { ReactElement } from 'react';
import { capitalised } from '../../kit/controls/fields';

export function FindingCard({ finding }: { finding: Finding }): ReactElement {
  const { kind, headline, sentence } = finding;
  // A proof opens with its verdict, which the headline has given.
  const reason = sentence.startsWith(`${headline}: `)
    ? capitalised(sentence.slice(headline.length + 2)).label
    : sentence;
  return (
    <div className="finding" data-kind={kind} aria-live="polite">
      <h2>{headline}</h2>
      <p>{reason}</p>
    </div>
  );
}

export function Comparison({ finding }: { finding: Finding }): ReactElement | null {
  const [names, ...rows] = finding.comparison ?? [];
  if (rows.length === 0) return null;
  return (
    <table className="comparison">
      <thead>
        <tr>
          {names.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([title, ...figures]) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {figures.map((figure, place) => (
              <td key={place}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

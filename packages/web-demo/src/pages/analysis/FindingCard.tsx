import type { Finding } from '@gridops/table';
import type { ReactElement } from 'react';
import { capitalised } from '../../kit/controls/fields';

export function FindingCard({ finding }: { finding: Finding }): ReactElement {
  const { kind, headline, sentence, comparison = [] } = finding;
  const [names, ...rows] = comparison;
  // A proof opens with its verdict, which the headline has given.
  const reason = sentence.startsWith(`${headline}: `)
    ? capitalised(sentence.slice(headline.length + 2)).label
    : sentence;
  return (
    <div className="finding" data-kind={kind}>
      <h2>{headline}</h2>
      <p>{reason}</p>
      {rows.length > 0 && (
        <table>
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
      )}
    </div>
  );
}

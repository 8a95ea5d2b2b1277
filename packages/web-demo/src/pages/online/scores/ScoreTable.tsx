import type { ReactElement, ReactNode } from 'react';

interface Props {
  readonly label: string;
  /** The headings of the first, second and last columns. The third is the date. */
  readonly columns: readonly [string, string, string];
  readonly children: ReactNode;
}

/** A table of games. */
export function ScoreTable({ label, columns, children }: Props): ReactElement {
  return (
    <table className="score-table" aria-label={label}>
      <thead>
        <tr className="caption">
          <th className="place">{columns[0]}</th>
          <th>{columns[1]}</th>
          <th className="day">Date</th>
          <th className="result">{columns[2]}</th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

import type { RankedPreset } from '@gridops/engine';
import { formatScore, type LeaderboardEntry } from '@gridops/table';
import type { ReactElement, ReactNode } from 'react';
import { reviewAddress } from '../../../kit/addresses';
import { Icon } from '../../../kit/controls/Icon';
import { Day } from '../parts/Day';
import { Rank } from './Rank';

export interface Row extends Pick<LeaderboardEntry, 'game' | 'name' | 'finishedAt'> {
  readonly place: ReactNode;
  readonly heading: ReactNode;
  readonly result: ReactNode;
  readonly isOwn?: boolean;
}

export function scoreRow(preset: RankedPreset, entry: LeaderboardEntry, heading: ReactNode): Row {
  const result = formatScore(preset, entry.score);
  return { ...entry, place: <Rank rank={entry.rank} />, heading, result };
}

interface Props {
  readonly label: string;
  /** The headings of the first, second and last columns. The third is the date. */
  readonly columns: readonly [string, string, string];
  readonly rows: readonly Row[];
}

/** A table of games. Each result is a link to its replay and review. */
export function ScoreTable({ label, columns, rows }: Props): ReactElement {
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
      <tbody>
        {rows.map(({ game, name, finishedAt, place, heading, result, isOwn }) => (
          <tr key={game} aria-current={isOwn || undefined}>
            <td className="place">{place}</td>
            <th scope="row">{heading}</th>
            <td className="day">
              <Day time={finishedAt} />
            </td>
            <td className="result">
              <a href={reviewAddress(game, name)} title="Replay and review">
                {result}
                <span className="visually-hidden">: replay and review</span>
                <Icon name="play" />
              </a>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

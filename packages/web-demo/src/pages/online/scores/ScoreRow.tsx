import type { RankedPreset } from '@gridops/engine';
import { formatScore, type LeaderboardEntry } from '@gridops/table';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../../kit/controls/Icon';
import { reviewAddress } from '../../../kit/addresses';
import { Day } from '../parts/Day';
import { Rank } from './Rank';

/** The last cell of a row about a game: its result, as a link to its replay and review. */
export function ReviewCell(props: {
  game: string;
  name: string;
  children: ReactNode;
}): ReactElement {
  return (
    <td className="result">
      <a href={reviewAddress(props.game, props.name)} title="Replay and review">
        {props.children}
        <span className="visually-hidden">: replay and review</span>
        <Icon name="play" />
      </a>
    </td>
  );
}

interface Props {
  readonly preset: RankedPreset;
  readonly entry: LeaderboardEntry;
  readonly isOwn?: boolean;
  /** What the row is headed by. */
  readonly children: ReactNode;
}

export function ScoreRow({ preset, entry, isOwn, children }: Props): ReactElement {
  return (
    <tr aria-current={isOwn || undefined}>
      <td className="place">
        <Rank rank={entry.rank} />
      </td>
      <th scope="row">{children}</th>
      <td className="day">
        <Day time={entry.finishedAt} />
      </td>
      <ReviewCell game={entry.game} name={entry.name}>
        {formatScore(preset, entry.score)}
      </ReviewCell>
    </tr>
  );
}

import type { ReactElement } from 'react';

/** A place on a leaderboard. The first three are struck as medals. */
export function Rank({ rank }: { rank: number }): ReactElement {
  return (
    <span className="rank" data-medal={rank <= 3 ? rank : undefined}>
      {rank.toLocaleString('en')}
    </span>
  );
}

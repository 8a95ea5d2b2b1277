import type { Replay } from '@gridops/table';
import type { ReactElement } from 'react';
import Review from '../../../game/review/Review';
import { useStore } from '../../../kit/store';
import { Fetched } from '../server/Fetched';
import { me } from '../server/me';

/** The replay and review of a game that the server keeps, from the named player's side. */
export function StoredReview({ id, name }: { id: string; name: string | null }): ReactElement {
  const reader = useStore(me);
  return (
    <Fetched<Replay> path={`games/${encodeURIComponent(id)}`}>
      {({ record, names }) => (
        <Review
          record={record}
          names={names}
          viewer={names.at(1) === name ? 1 : 0}
          reader={([0, 1] as const).find((player) => names.at(player) === reader)}
        />
      )}
    </Fetched>
  );
}

import type { Replay } from '@gridops/table';
import type { ReactElement } from 'react';
import { Review } from '../../review/Review';
import { Fetched } from '../server/Fetched';

/** The replay and review of a game that the server keeps, from the named player's side. */
export function StoredReview({ id, name }: { id: string; name: string | null }): ReactElement {
  return (
    <Fetched<Replay> path={`games/${encodeURIComponent(id)}`}>
      {({ record, names }) => (
        <Review record={record} names={names} viewer={names.at(1) === name ? 1 : 0} />
      )}
    </Fetched>
  );
}

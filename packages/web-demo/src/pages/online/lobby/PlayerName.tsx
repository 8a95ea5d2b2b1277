import type { OnlineSeat } from '@gridops/table';
import type { ReactElement } from 'react';
import { playerAddress } from '../../../kit/addresses';

/** A player at a table, with their results against other people if they have an account. */
export function PlayerName({ seat: { name, standing, away } }: { seat: OnlineSeat }): ReactElement {
  return (
    <span className="player-name">
      {standing ? (
        <>
          <a href={playerAddress(name)}>
            <bdi>{name}</bdi>
          </a>
          <small>
            {standing.wins} won, {standing.losses} lost
            {standing.draws > 0 && `, ${standing.draws} drawn`}
          </small>
        </>
      ) : (
        <bdi>{name}</bdi>
      )}
      {away && <span className="badge">Away</span>}
    </span>
  );
}

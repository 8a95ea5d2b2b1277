import type { OnlineSeat } from '@gridops/table';
import type { ReactElement } from 'react';
import { playerAddress } from '../addresses';

/** A player at a table, with their results against other people if they have an account. */
export function Sitter({ seat: { name, standing, away } }: { seat: OnlineSeat }): ReactElement {
  return (
    <span className="sitter">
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

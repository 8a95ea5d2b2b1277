import { failed } from '@gridops/engine';
import { traitsOf, type Level } from '@gridops/table';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import type { Route } from '../../kit/route';
import { addressOf, readLevel } from '../../game/levels/address';
import { LevelList } from '../../game/levels/LevelList';
import { LocalPlay } from '../../game/local/LocalPlay';
import { lastPlayed } from '../../game/levels/last-played';

/** Plays a level on the server, or returns `undefined` to leave it to this browser. */
export type Deal = (level: Level) => ReactNode;

function Play({ level, deal }: { level: Level; deal?: Deal }): ReactElement {
  const [game, address] = [traitsOf(level.setup).family, addressOf(level)];
  useEffect(() => lastPlayed.set({ ...lastPlayed.get(), game, [game]: address }), [game, address]);
  return (
    <>
      <LevelList level={level} />
      {deal?.(level) ?? <LocalPlay key={JSON.stringify(level)} level={level} />}
    </>
  );
}

export function PlayPage({ route, deal }: { route: Route; deal?: Deal }): ReactElement {
  const level = readLevel(route);
  return failed(level) ? (
    <ErrorPage title="This link is damaged" message={level.left.message} />
  ) : (
    <Play level={level.right} deal={deal} />
  );
}

import { failed } from '@gridops/engine';
import { traitsOf } from '@gridops/table';
import { useEffect, type ReactElement } from 'react';
import { extension } from '../../app/extension';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import type { Route } from '../../kit/route';
import { useStore } from '../../kit/store';
import { addressOf, readLevel } from '../../game/levels/address';
import { LevelList } from '../../game/levels/LevelList';
import type { Level } from '../../game/games/level';
import { LocalPlay } from '../../game/local/LocalPlay';
import { lastPlayed } from '../../saved/levels/progress';

function Play({ level }: { level: Level }): ReactElement {
  const online = useStore(extension);
  const [game, address] = [traitsOf(level.setup).family, addressOf(level)];
  useEffect(() => lastPlayed.set({ ...lastPlayed.get(), game, [game]: address }), [game, address]);
  return (
    <>
      <LevelList level={level} />
      {online?.deal?.(level) ?? <LocalPlay key={JSON.stringify(level)} level={level} />}
    </>
  );
}

export function PlayPage({ route }: { route: Route }): ReactElement {
  const level = readLevel(route);
  return failed(level) ? (
    <ErrorPage title="This link is damaged" message={level.left.message} />
  ) : (
    <Play level={level.right} />
  );
}

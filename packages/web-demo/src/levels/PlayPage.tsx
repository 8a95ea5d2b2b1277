import { failed } from '@gridops/engine';
import { traitsOf } from '@gridops/table';
import { useEffect, type ReactElement } from 'react';
import { extension } from '../shell/extension';
import { ErrorPage } from '../shell/ErrorPage';
import type { Route } from '../shell/route';
import { useStore } from '../storage/store';
import { addressOf, readLevel } from './address';
import { LevelList } from './LevelList';
import type { Level } from './level';
import { LocalPlay } from './LocalPlay';
import { lastPlayed } from './progress';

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

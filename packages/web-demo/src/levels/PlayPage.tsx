import { failed } from '@gridops/engine';
import { useEffect, type ReactElement } from 'react';
import { extension } from '../shell/extension';
import { Mishap } from '../shell/Mishap';
import type { Route } from '../shell/route';
import { useStore } from '../storage/store';
import { addressOf } from './address';
import { Ladder } from './Ladder';
import { gameOf } from './ladders';
import { readLevel, type Level } from './level';
import { LocalPlay } from './LocalPlay';
import { lastPlayed } from './progress';

function Play({ level }: { level: Level }): ReactElement {
  const online = useStore(extension);
  const [game, address] = [gameOf(level), addressOf(level)];
  useEffect(() => lastPlayed.set({ ...lastPlayed.get(), game, [game]: address }), [game, address]);
  return (
    <>
      <Ladder level={level} />
      {online?.deal?.(level) ?? <LocalPlay key={JSON.stringify(level)} level={level} />}
    </>
  );
}

export function PlayPage({ route }: { route: Route }): ReactElement {
  const level = readLevel(route);
  return failed(level) ? (
    <Mishap title="This link is damaged" message={level.left.message} />
  ) : (
    <Play level={level.right} />
  );
}

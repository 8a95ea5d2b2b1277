import { failed } from '@gridops/engine';
import { useState, type ReactElement } from 'react';
import { addressOf, readLevel } from '../levels/address';
import { LevelList } from '../levels/LevelList';
import { ErrorPage } from '../shell/ErrorPage';
import { navigate, parseRoute } from '../shell/route';
import type { KeptGame } from './kept-games';
import { resumeGame } from './local-games';
import { SittingScreen } from './LocalGame';

/** A game from the history, back on its table. The next game is played at its `address`. */
export function ResumedGame({ game, address }: { game: KeptGame; address: string }): ReactElement {
  const [sitting] = useState(() => resumeGame(game));
  if (failed(sitting))
    return <ErrorPage title="This game is damaged" message={sitting.left.message} />;
  const read = readLevel(parseRoute(address));
  const level = failed(read) ? undefined : read.right;
  return (
    <>
      {level && <LevelList level={level} />}
      <SittingScreen
        sitting={sitting.right}
        level={level}
        onNext={() => navigate(level ? addressOf(level) : address)}
      />
    </>
  );
}

import { failed, type GameRecord, type Match } from '@gridops/engine';
import { useState, type ReactElement } from 'react';
import { addressOf, readLevel } from '../../game/levels/address';
import { LevelList } from '../../game/levels/LevelList';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { parseRoute } from '../../kit/route';
import type { KeptGame } from '../../saved/history/kept-games';
import { playAfresh, resumeGame } from '../../saved/keeping/local-games';
import { LiveGameScreen } from '../../game/local/LocalGame';
import { Replayed } from '../../game/review/Replayed';

interface Props {
  readonly game: KeptGame;
  readonly record: GameRecord;
  /** Where the next game is played. */
  readonly address: string;
}

function Resumed({ game, address, match }: Props & { readonly match: Match }): ReactElement {
  const [live] = useState(() => resumeGame(game, match.game));
  if (failed(live)) return <ErrorPage title="This game is damaged" message={live.left.message} />;
  const read = readLevel(parseRoute(address));
  const level = failed(read) ? undefined : read.right;
  return (
    <>
      {level && <LevelList level={level} />}
      <LiveGameScreen
        live={live.right}
        level={level}
        onNext={() => playAfresh(level ? addressOf(level) : address)}
      />
    </>
  );
}

/** A game from the history, back on its table. */
export function ResumedGame(props: Props): ReactElement {
  // Each move makes a new record, of the same board.
  const [record] = useState(props.record);
  return <Replayed record={record}>{(match) => <Resumed {...props} match={match} />}</Replayed>;
}

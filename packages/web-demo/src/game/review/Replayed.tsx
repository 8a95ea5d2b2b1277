import { failed, replay, type GameRecord, type Match, type Result } from '@gridops/engine';
import { isSearchedFor, replayMatch } from '@gridops/table';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { advisor } from '../../kit/advisor';
import { Spinner } from '../../kit/controls/Spinner';
import { ErrorPage } from '../../kit/controls/ErrorPage';

interface Props {
  readonly record: GameRecord;
  readonly children: (match: Match) => ReactElement;
}

/** Shows the match that a record leads to. A board that must be searched for is left to the worker. */
export function Replayed({ record, children }: Props): ReactElement {
  const atOnce = useMemo(() => (isSearchedFor(record) ? null : replay(record)), [record]);
  const [found, setFound] = useState<{ record: GameRecord; match: Result<Match> }>();
  useEffect(() => {
    if (!atOnce) void replayMatch(advisor, record).then((match) => setFound({ record, match }));
  }, [record, atOnce]);

  const match = found?.record === record ? found.match : atOnce;
  if (!match) return <Spinner>Setting up the board…</Spinner>;
  if (!failed(match)) return children(match.right);
  const { code, message } = match.left;
  const title = code === 'not-now' ? 'This game could not be opened' : 'This game is damaged';
  return <ErrorPage title={title} message={message} />;
}

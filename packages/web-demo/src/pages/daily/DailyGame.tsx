import { failed, type Daily, type Result } from '@gridops/engine';
import { dailyTitles, dealMatch } from '@gridops/table';
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { advisor } from '../../kit/advisor';
import { Spinner } from '../../kit/controls/Spinner';
import { LiveGameScreen } from '../../game/local/LocalGame';
import { beginAt, type LiveGame } from '../../saved/keeping/local-games';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { useStore } from '../../kit/store';
import { Calendar } from './Calendar';
import { followAttempt, resumeDay, placeOf } from './first-attempt';
import { keptAttempts } from '../../saved/daily/portable';
import { Standing } from './Standing';

/** A day's board, with its calendar. Give it a new `key` for another. */
export function DailyGame({ today, ...props }: { day: Daily; today: string }): ReactElement {
  const [day] = useState(props.day);
  const attempts = useStore(keptAttempts[day.setup.game].store);
  const [retries, setRetries] = useState(0);
  const [live, setLive] = useState<Result<LiveGame>>();

  useEffect(() => {
    let wanted = true;
    void dealMatch(advisor, day.setup, day.seed).then((match) => {
      const dealt = failed(match) ? undefined : match.right.game;
      // Another tab may have begun while this one was dealing.
      if (wanted) setLive((retries === 0 && resumeDay(day, dealt)) || beginAt(placeOf(day), match));
    });
    return () => {
      wanted = false;
    };
  }, [day, retries]);
  useLayoutEffect(
    () => (live && !failed(live) ? followAttempt(day, live.right) : undefined),
    [day, live],
  );

  if (!live) return <Spinner>Dealing the board of the day…</Spinner>;
  if (failed(live)) return <ErrorPage title="No game could be dealt" message={live.left.message} />;
  return (
    <LiveGameScreen
      live={live.right}
      onNext={attempts[day.date]?.result ? () => setRetries(retries + 1) : undefined}
      occasion={{
        title: dailyTitles[day.setup.game],
        summary: 'The same board for everyone',
        standing: <Standing day={day} attempts={attempts} />,
      }}
    >
      <Calendar day={day} today={today} attempts={attempts} />
    </LiveGameScreen>
  );
}

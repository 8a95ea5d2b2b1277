import { failed, type Daily, type Result } from '@gridops/engine';
import { dailyTitles, dealMatch } from '@gridops/table';
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { advisor } from '../../kit/advisor';
import { Spinner } from '../../kit/controls/Spinner';
import { SittingScreen } from '../../game/local/LocalGame';
import { beginAt, type Sitting } from '../../saved/keeping/local-games';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { useStore } from '../../kit/store';
import { Calendar } from './Calendar';
import { followAttempt, keptSitting, placeOf } from './first-attempt';
import { keptAttempts } from '../../saved/daily/portable';
import { Standing } from './Standing';

/** A day's board, with its calendar. Give it a new `key` for another. */
export function DailyGame({ today, ...props }: { day: Daily; today: string }): ReactElement {
  const [day] = useState(props.day);
  const attempts = useStore(keptAttempts[day.setup.game].store);
  const [retries, setRetries] = useState(0);
  const [sitting, setSitting] = useState<Result<Sitting>>();

  useEffect(() => {
    let wanted = true;
    void dealMatch(advisor, day.setup, day.seed).then((match) => {
      const dealt = failed(match) ? undefined : match.right.game;
      // Another tab may have begun while this one was dealing.
      if (wanted)
        setSitting((retries === 0 && keptSitting(day, dealt)) || beginAt(placeOf(day), match));
    });
    return () => {
      wanted = false;
    };
  }, [day, retries]);
  useLayoutEffect(
    () => (sitting && !failed(sitting) ? followAttempt(day, sitting.right.table) : undefined),
    [day, sitting],
  );

  if (!sitting) return <Spinner>Dealing the board of the day…</Spinner>;
  if (failed(sitting))
    return <ErrorPage title="No game could be dealt" message={sitting.left.message} />;
  return (
    <SittingScreen
      sitting={sitting.right}
      onNext={attempts[day.date]?.result ? () => setRetries(retries + 1) : undefined}
      occasion={{
        title: dailyTitles[day.setup.game],
        summary: 'The same board for everyone',
        standing: <Standing day={day} attempts={attempts} />,
      }}
    >
      <Calendar day={day} today={today} attempts={attempts} />
    </SittingScreen>
  );
}

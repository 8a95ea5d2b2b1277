import type { Daily } from '@gridops/engine';
import { dayWords, plural } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { Icon, type IconName } from '../../kit/controls/Icon';
import { dailyAddress } from '../../kit/addresses';
import { streaksOf, type Attempt, type Attempts } from '../../saved/daily/attempts';
import { monthAfter, monthBefore, monthOf, monthWords, weeksOf } from '../../saved/daily/dates';
import { useWait } from './today';
import { attemptWords } from './words';
import { FigureList } from '../../game/play/FigureList';

interface Props {
  readonly day: Daily;
  readonly today: string;
  readonly attempts: Attempts;
}

const weekdays = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

function markOf({ result, helped }: Attempt): { state: string; icon: IconName } {
  if (!result) return { state: 'open', icon: 'pause' };
  if (result.time === null) return { state: 'lost', icon: 'close' };
  return { state: result.onTime ? 'solved' : 'late', icon: helped ? 'hint' : 'check' };
}

function DayLink({ date, day, today, attempts }: Props & { date: string }): ReactElement {
  const number = Number(date.slice(-2));
  if (date > today) return <span className="muted">{number}</span>;
  const attempt = attempts[date];
  const mark = attempt && markOf(attempt);
  const words = [dayWords(date), date === today && 'today', attempt && attemptWords(attempt)]
    .filter(Boolean)
    .join(', ');
  return (
    <a
      href={dailyAddress(day.setup.game, date)}
      aria-label={words}
      title={words}
      aria-current={date === day.date ? 'page' : undefined}
      data-state={mark?.state}
    >
      {number}
      {mark && <Icon name={mark.icon} />}
    </a>
  );
}

/** The streak, and a month of days to play. */
export function Calendar(props: Props): ReactElement {
  const { day, today, attempts } = props;
  const [month, setMonth] = useState(monthOf(day.date));
  const { current, best } = streaksOf(attempts, today);
  const figures = { Streak: plural(current, 'day'), Best: `${best}`, 'Next board in': useWait() };
  return (
    <section className="card daily-calendar" aria-label="Calendar">
      <FigureList figures={Object.entries(figures)} />
      <div className="daily-month">
        <Button
          icon="back"
          tone="quiet"
          label="Earlier month"
          onClick={() => setMonth(monthBefore(month))}
        />
        <b aria-live="polite">{monthWords(month)}</b>
        <Button
          icon="forward"
          tone="quiet"
          label="Later month"
          disabled={month >= monthOf(today)}
          onClick={() => setMonth(monthAfter(month))}
        />
      </div>
      <table aria-label={monthWords(month)}>
        <thead>
          <tr>
            {weekdays.map((name) => (
              <th key={name} scope="col" className="caption" abbr={name}>
                {name.slice(0, 2)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week, row) => (
            <tr key={row}>
              {week.map((date, column) => (
                <td key={column}>{date && <DayLink {...props} date={date} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        Easy on Monday, hardest on Sunday. Solve a board on its day to keep the streak.
      </p>
    </section>
  );
}

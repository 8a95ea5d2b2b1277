import { daily, dailyGames, failed, type Daily, type DailyGame as Game } from '@gridops/engine';
import { dayWords } from '@gridops/table';
import { useEffect, useState, type ReactElement } from 'react';
import { Icon } from '../../kit/controls/Icon';
import { dailyAddress } from '../../kit/addresses';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import type { Route } from '../../kit/route';
import { account } from '../../saved/account';
import { useStore } from '../../kit/store';
import { noteVisit, visitNote } from '../../kit/visit';
import './daily.css';
import { DailyGame } from './DailyGame';
import { keptAttempts } from '../../saved/daily/portable';
import { useToday } from './today';

const tabs = {
  minesweeper: { title: 'Minefield', icon: 'mine' },
  solitaire: { title: 'Solitaire', icon: 'ship' },
} as const;

function Tab({ game, day, today }: { game: Game; day: Daily; today: string }): ReactElement {
  const isSolved = typeof useStore(keptAttempts[game].store)[day.date]?.result?.time === 'number';
  return (
    <a
      href={dailyAddress(game, day.date === today ? undefined : day.date)}
      aria-current={game === day.setup.game ? 'page' : undefined}
    >
      <Icon
        name={isSolved ? 'check' : tabs[game].icon}
        className={isSolved ? '' : 'daily-emblem'}
      />
      {tabs[game].title}
      {isSolved && <span className="visually-hidden">(solved)</span>}
    </a>
  );
}

function Day({ day, today }: { day: Daily; today: string }): ReactElement {
  const { date, difficulty, setup } = day;
  const member = useStore(account);
  return (
    <>
      <nav className="pills daily-strip" aria-label="Daily boards">
        {dailyGames.map((game) => (
          <Tab key={game} game={game} day={day} today={today} />
        ))}
        <p>
          <time dateTime={date}>{dayWords(date)}</time>
          <span
            className="daily-slope"
            role="img"
            aria-label={`Difficulty ${difficulty} of 7`}
            title={`Difficulty ${difficulty} of 7`}
          >
            {Array.from({ length: 7 }, (_, step) => (
              <i key={step} data-on={step < difficulty || undefined} style={{ '--step': step }} />
            ))}
          </span>
        </p>
        {date !== today && (
          <a className="daily-today" href={dailyAddress(setup.game, today)}>
            Today <Icon name="forward" />
          </a>
        )}
      </nav>
      <DailyGame key={[setup.game, date, member].join()} day={day} today={today} />
    </>
  );
}

/**
 * The date of an address that names none. At midnight it moves on, but not from under a game that has
 * begun, and a reload comes back to that game until it is over.
 */
function useOpenDate(game: Game, today: string): string {
  const attempts = useStore(keptAttempts[game].store);
  const [date, setDate] = useState(() => {
    const before = visitNote(`daily-${game}`);
    return before !== undefined && attempts[before]?.result === null ? before : today;
  });
  if (date !== today && !attempts[date]) setDate(today);
  useEffect(() => noteVisit(`daily-${game}`, date), [game, date]);
  return date;
}

function Dated({ game, date, today }: { game: Game; date: string; today: string }): ReactElement {
  const day = daily(game, date);
  if (failed(day)) return <ErrorPage title="This link is damaged" message={day.left.message} />;
  if (date <= today) return <Day day={day.right} today={today} />;
  const message = `Each board comes out at midnight, UTC, and there it is still ${dayWords(today)}.`;
  return <ErrorPage title="This board is not out yet" message={message} />;
}

function Undated({ game, today }: { game: Game; today: string }): ReactElement {
  return <Dated game={game} date={useOpenDate(game, today)} today={today} />;
}

/** `#/daily/GAME` is today's board, and `#/daily/GAME/YYYY-MM-DD` that of any day so far. */
export default function DailyPage({ route: { path } }: { route: Route }): ReactElement {
  const today = useToday();
  const game = dailyGames.find((known) => known === (path.at(1) ?? dailyGames[0]));
  const date = path.at(2);
  if (!game) {
    const message = `The daily games are ${dailyGames.join(' and ')}.`;
    return <ErrorPage title="This link is damaged" message={message} />;
  }
  return date === undefined ? (
    <Undated key={game} game={game} today={today} />
  ) : (
    <Dated game={game} date={date} today={today} />
  );
}

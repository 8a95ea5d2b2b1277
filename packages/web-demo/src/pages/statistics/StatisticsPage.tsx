import { familyNames, levelsOf } from '@gridops/table';
import { useEffect, type ReactElement } from 'react';
import { GameList, usePlayedGames } from '../../game/local/RecentGames';
import { historyAddress, statisticsAddress } from '../../kit/addresses';
import { useStore } from '../../kit/store';
import { Transfer } from './Transfer';
import { levelOf } from '../../saved/statistics/level-of';
import { statistics } from '../../saved/statistics/kept-statistics';
import { judgeTheRest } from '../../saved/statistics/judging';
import { presetAt, type Ledger, type Tally } from '../../saved/statistics/ledger';
import { LevelFigures } from './LevelFigures';
import './statistics.css';
import { totalOf } from '../../saved/statistics/summary';

const shownGames = 8;

/** In the order of the lists of levels, and then the rest. */
function levelsIn(ledger: Ledger): { level: string; tally: Tally }[] {
  const order = [...familyNames.flatMap(levelsOf), undefined];
  const place = (level: string): number => order.indexOf(presetAt(level));
  return Object.entries(ledger)
    .flatMap(([level, tally]) => (tally ? { level, tally } : []))
    .sort((a, b) => place(a.level) - place(b.level) || a.level.localeCompare(b.level));
}

function bringIntoView(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

function LatestGames({ level }: { level: string }): ReactElement {
  const games = usePlayedGames().filter(
    ({ record, result }) => result && record && levelOf(record) === level,
  );
  return (
    <section className="card stack recent-games">
      <div className="statistics-head">
        <h2>Latest games</h2>
        <a href={historyAddress}>Games at every level</a>
      </div>
      {games.length > 0 ? (
        <GameList games={games.slice(0, shownGames)} />
      ) : (
        <p className="muted">The games at this level are no longer kept, but they still count.</p>
      )}
    </section>
  );
}

/** `#/statistics/LEVEL`, or with no level the one last played. */
export default function StatisticsPage({ level: asked }: { level: string }): ReactElement {
  const levels = levelsIn(useStore(statistics).ledger);
  const shown =
    levels.find(({ level }) => level === asked) ??
    levels.toSorted((a, b) => b.tally.playedAt - a.tally.playedAt).at(0);
  useEffect(() => void judgeTheRest(), []);

  return (
    <div className="page stack statistics">
      <section className="card stack">
        <h1>Statistics</h1>
        {shown ? (
          <nav className="cluster" aria-label="Levels played">
            {levels.map(({ level, tally }) => (
              <a
                key={level}
                ref={level === shown.level ? bringIntoView : undefined}
                className="button"
                href={`${statisticsAddress}/${encodeURIComponent(level)}`}
                aria-current={level === shown.level ? 'page' : undefined}
              >
                {tally.title} <small>{totalOf(tally).games}</small>
              </a>
            ))}
          </nav>
        ) : (
          <p>
            Nothing to count yet. <a href="#/">Finish a game</a>, and your win rate, streaks and
            times will be here.
          </p>
        )}
      </section>
      {shown && <LevelFigures {...shown} />}
      {shown && <LatestGames level={shown.level} />}
      <Transfer />
    </div>
  );
}

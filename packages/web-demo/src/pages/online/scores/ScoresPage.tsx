import { periods, rankedPresets, setups, type Period, type RankedPreset } from '@gridops/engine';
import {
  families,
  familyNames,
  periodWords,
  plural,
  presetWords,
  traitsOf,
  type Leaderboard,
} from '@gridops/table';
import type { ReactElement } from 'react';
import { Choice } from '../../../kit/controls/fields';
import { Icon } from '../../../kit/controls/Icon';
import { familyIcons } from '../../../kit/family-icons';
import { playAddress } from '../../../game/levels/address';
import { navigate, type Route } from '../../../kit/route';
import { useStore } from '../../../kit/store';
import { LoginButton } from '../account/LoginDialog';
import { playerAddress, scoresAddress } from '../../../kit/addresses';
import { PageHead } from '../parts/PageHead';
import { Fetched } from '../server/Fetched';
import { me } from '../server/me';
import { scoreRow, ScoreTable } from './ScoreTable';
import './scores.css';

const shown = 20;
const periodOptions = periods.map((value) => ({ value, label: periodWords[value] }));
const groups = familyNames.map((name) => ({
  title: families[name].title,
  icon: familyIcons[name],
  presets: rankedPresets.filter((preset) => traitsOf(setups[preset]).family === name),
}));

function LeaderboardList({
  preset,
  period,
}: {
  preset: RankedPreset;
  period: Period;
}): ReactElement {
  return (
    <nav className="pills leaderboard-list" aria-label="Leaderboards">
      {groups.map(({ title, icon, presets }) => (
        <div key={title} role="group" aria-label={title}>
          <p className="caption">
            <Icon name={icon} /> {title}
          </p>
          {presets.map((other) => (
            <a
              key={other}
              href={scoresAddress(other, period)}
              aria-current={other === preset ? 'page' : undefined}
            >
              {presetWords[other].title}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}

function LeaderboardRows({ preset, period, entries, own, total }: Leaderboard): ReactElement {
  if (entries.length === 0) {
    return (
      <div className="placeholder">
        <Icon name="medal" />
        <p>Nobody is on this board yet. First place is there for the taking.</p>
      </div>
    );
  }
  const rows = (own && own.rank > entries.length ? [...entries, own] : entries).map((entry) => {
    const isOwn = entry.game === own?.game;
    const heading = (
      <>
        <a href={playerAddress(entry.name)}>
          <bdi>{entry.name}</bdi>
        </a>
        {isOwn && <span className="badge">You</span>}
      </>
    );
    return { ...scoreRow(preset, entry, heading), isOwn };
  });
  return (
    <>
      <ScoreTable
        label={`${presetWords[preset].title}, ${periodWords[period]}`}
        columns={['Rank', 'Player', 'Best']}
        rows={rows}
      />
      <p className="muted">
        {plural(total, 'player')}, each with their best game.
        {period !== 'all' && ' The calendar is UTC.'}
      </p>
    </>
  );
}

export function ScoresPage({ route: { path, query } }: { route: Route }): ReactElement {
  const preset = rankedPresets.find((ranked) => ranked === path.at(1)) ?? 'beginner';
  const period = periods.find((known) => known === query.get('period')) ?? 'month';
  const isGuest = useStore(me) === null;
  const { title, summary } = presetWords[preset];
  const computer = traitsOf(setups[preset]).rankedOpponent;

  return (
    <div className="page scores">
      <LeaderboardList preset={preset} period={period} />
      <section className="card stack">
        <PageHead
          caption={computer ? `Fewest shots against the ${computer} computer` : summary}
          title={title}
        >
          <Choice
            label="Period"
            options={periodOptions}
            value={period}
            onChange={(chosen) => navigate(scoresAddress(preset, chosen))}
          />
        </PageHead>
        <Fetched<Leaderboard> path={`scoreboards/${preset}?period=${period}&limit=${shown}`}>
          {(board) => <LeaderboardRows {...board} />}
        </Fetched>
        <div className="cluster">
          <a
            className="button primary"
            href={playAddress(preset, computer ? [`computer=${computer}`] : [])}
          >
            <Icon name="play" /> Play {title}
          </a>
          {isGuest && <LoginButton>Log in to be ranked</LoginButton>}
        </div>
      </section>
    </div>
  );
}

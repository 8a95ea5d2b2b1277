import { periods, rankedPresets, setups, type Period, type RankedPreset } from '@gridops/engine';
import { periodWords, plural, presetWords, type Scoreboard } from '@gridops/table';
import type { ReactElement } from 'react';
import { Choice } from '../../design/fields';
import { Icon } from '../../design/Icon';
import { navigate, type Route } from '../../shell/route';
import { useStore } from '../../storage/store';
import { LoginButton } from '../account/LoginDialog';
import { playerAddress, scoresAddress } from '../addresses';
import { PageHead } from '../PageHead';
import { Fetched } from '../server/Fetched';
import { me } from '../server/me';
import { Ledger } from './Ledger';
import { ScoreRow } from './ScoreRow';
import './scores.css';

const shown = 20;
const periodOptions = periods.map((value) => ({ value, label: periodWords[value] }));
const isMinesweeper = (preset: RankedPreset): boolean => setups[preset].game === 'minesweeper';
const shelves = [
  ['Minesweeper', 'mine', rankedPresets.filter(isMinesweeper)],
  ['Battleship', 'ship', rankedPresets.filter((preset) => !isMinesweeper(preset))],
] as const;

function Shelves({ preset, period }: { preset: RankedPreset; period: Period }): ReactElement {
  return (
    <nav className="shelves" aria-label="Scoreboards">
      {shelves.map(([game, icon, presets]) => (
        <div key={game} role="group" aria-label={game}>
          <p className="caption">
            <Icon name={icon} /> {game}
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

function Standings({ preset, period, entries, own, total }: Scoreboard): ReactElement {
  if (entries.length === 0) {
    return (
      <div className="vacant">
        <Icon name="medal" />
        <p>Nobody is on this board yet. First place is there for the taking.</p>
      </div>
    );
  }
  const rows = own && own.rank > entries.length ? [...entries, own] : entries;
  return (
    <>
      <Ledger
        label={`${presetWords[preset].title}, ${periodWords[period]}`}
        columns={['Rank', 'Player', 'Best']}
      >
        {rows.map((entry) => (
          <ScoreRow key={entry.game} preset={preset} entry={entry} isOwn={entry.game === own?.game}>
            <a href={playerAddress(entry.name)}>
              <bdi>{entry.name}</bdi>
            </a>
            {entry.game === own?.game && <span className="badge">You</span>}
          </ScoreRow>
        ))}
      </Ledger>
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
  // Only the strongest computer has a scoreboard.
  const versus = setups[preset].game === 'versus';

  return (
    <div className="page scores">
      <Shelves preset={preset} period={period} />
      <section className="card stack">
        <PageHead
          caption={versus ? 'Fewest shots against the hard computer' : summary}
          title={title}
        >
          <Choice
            label="Period"
            options={periodOptions}
            value={period}
            onChange={(chosen) => navigate(scoresAddress(preset, chosen))}
          />
        </PageHead>
        <Fetched<Scoreboard> path={`scoreboards/${preset}?period=${period}&limit=${shown}`}>
          {(board) => <Standings {...board} />}
        </Fetched>
        <div className="cluster">
          <a className="button primary" href={`#/play/${preset}${versus ? '?computer=hard' : ''}`}>
            <Icon name="play" /> Play {title}
          </a>
          {isGuest && <LoginButton>Log in to be ranked</LoginButton>}
        </div>
      </section>
    </div>
  );
}

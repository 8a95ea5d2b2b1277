import { rankedPresets } from '@gridops/engine';
import {
  formatScore,
  presetWords,
  unrankedWords,
  type PlayedGame,
  type Profile,
} from '@gridops/table';
import type { ReactElement } from 'react';
import { Readout } from '../../../kit/controls/Widget';
import { scoresAddress } from '../../../kit/addresses';
import { Day } from '../parts/Day';
import { PageHead } from '../parts/PageHead';
import { Fetched } from '../server/Fetched';
import { scoreRow, ScoreTable, type Row } from './ScoreTable';
import './scores.css';

const statusWords = { won: 'Won', lost: 'Lost', drawn: 'Drawn' } as const;

function recentRow(name: string, played: PlayedGame): Row {
  const { game, preset, status, score, unranked, opponent, finishedAt } = played;
  const ranked = rankedPresets.find((known) => known === preset);
  const place = (
    <span className="badge" data-status={status}>
      {statusWords[status]}
    </span>
  );
  const heading = (
    <>
      {presetWords[preset].title}
      <small>
        {opponent === null ? (
          unranked && `Unranked: ${unrankedWords[unranked]}`
        ) : (
          <>
            against <bdi>{opponent}</bdi>
          </>
        )}
      </small>
    </>
  );
  const result = ranked && score !== null && formatScore(ranked, score);
  return { game, name, finishedAt, place, heading, result };
}

function bestRow({ preset, ...entry }: Profile['bests'][number]): Row {
  const link = <a href={scoresAddress(preset, 'all')}>{presetWords[preset].title}</a>;
  return scoreRow(preset, entry, link);
}

function ProfileDetails({ name, joinedAt, standing, bests, recent }: Profile): ReactElement {
  return (
    <>
      <PageHead
        caption={
          <>
            Serving since <Day time={joinedAt} />
          </>
        }
        title={<bdi>{name}</bdi>}
      >
        <div className="profile-totals" role="group" aria-label="Against other players">
          <Readout label="Wins" value={standing.wins} />
          <Readout label="Losses" value={standing.losses} />
          <Readout label="Draws" value={standing.draws} />
        </div>
      </PageHead>
      <div className="halves">
        <section className="card stack">
          <h2>Bests</h2>
          {bests.length === 0 ? (
            <p className="placeholder">No ranked score yet.</p>
          ) : (
            <ScoreTable
              label="Bests"
              columns={['Rank', 'Game', 'Best']}
              rows={bests.map(bestRow)}
            />
          )}
        </section>
        <section className="card stack">
          <h2>Recent games</h2>
          {recent.length === 0 ? (
            <p className="placeholder">No finished game yet.</p>
          ) : (
            <ScoreTable
              label="Recent games"
              columns={['Result', 'Game', 'Score']}
              rows={recent.map((played) => recentRow(name, played))}
            />
          )}
        </section>
      </div>
    </>
  );
}

export function ProfilePage({ name }: { name: string }): ReactElement {
  return (
    <div className="page stack">
      <Fetched<Profile> path={`profile?${new URLSearchParams({ name })}`}>
        {(profile) => <ProfileDetails {...profile} />}
      </Fetched>
    </div>
  );
}

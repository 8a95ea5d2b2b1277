import { periods, type RankedPreset } from '@gridops/engine';
import { formatScore, periodWords, type Leaderboard } from '@gridops/table';
import type { ReactElement } from 'react';
import { scoresAddress } from '../../../kit/addresses';
import { Fetched } from '../server/Fetched';
import { Rank } from './Rank';
import './scores.css';

/** Where the player stands on a preset's three boards, once a ranked game has ended. */
export function OwnRanks({ preset, game }: { preset: RankedPreset; game: string }): ReactElement {
  return (
    <div className="card own-ranks" role="group" aria-label="Your rank">
      {periods.map((period) => (
        <Fetched<Leaderboard> key={period} path={`scoreboards/${preset}?period=${period}&limit=1`}>
          {({ own }) =>
            own && (
              <a href={scoresAddress(preset, period)}>
                <span className="caption">{periodWords[period]}</span>
                <Rank rank={own.rank} />
                <small>{own.game === game ? 'New best' : formatScore(preset, own.score)}</small>
              </a>
            )
          }
        </Fetched>
      ))}
    </div>
  );
}

import { scoreUnit, setups, type RankedPreset } from '@gridops/engine';
import { traitsOf, plural } from '@gridops/table';
import type { ReactElement } from 'react';
import { bests } from '../../saved/levels/progress';
import { useStore } from '../../kit/store';
import { presetAt, type Tally } from '../../saved/statistics/ledger';
import { Losses } from './Losses';
import { percent, Progress, scoreWords, unitWords } from './Progress';
import { summarise, type Summary } from '../../saved/statistics/summary';

type Figure = readonly [name: string, value: string | number, detail: string];

const rankedLevel = (preset: RankedPreset): string =>
  [preset, traitsOf(setups[preset]).rankedOpponent].filter(Boolean).join(':');

function scoreFigures(preset: RankedPreset, { best, median, sample, unaided }: Summary): Figure[] {
  const unit = unitWords[scoreUnit(preset)];
  const words = (score: number | null): string =>
    score === null ? '–' : scoreWords(preset, score);
  return [
    [`Best ${unit}`, words(best), best === null ? '' : unaided ? 'Without help' : 'Unranked'],
    [`Median ${unit}`, words(median), sample > 0 ? `Of ${plural(sample, 'game')}` : ''],
  ];
}

/** All that is known of one level. */
export function LevelFigures({ level, tally }: { level: string; tally: Tally }): ReactElement {
  const preset = presetAt(level);
  const personal = useStore(bests);
  const personalBest =
    preset && level === rankedLevel(preset) ? personal[preset]?.at(0)?.score : null;
  const summary = summarise(level, tally, personalBest);
  const { games, won, lost, mistakes, forced } = summary;
  const drawn = games - won - lost;
  const figures: Figure[] = [
    ['Games', games, `${won} won, ${lost} lost${drawn > 0 ? `, ${drawn} drawn` : ''}`],
    ['Win rate', percent(won / Math.max(games, 1)), ''],
    ['Streak', tally.streak, 'Wins in a row'],
    ['Longest streak', tally.longestStreak, ''],
    ...(preset ? scoreFigures(preset, summary) : []),
  ];
  return (
    <section className="card stack level-figures" aria-label={tally.title}>
      <h2>{tally.title}</h2>
      <dl className="level-totals">
        {figures.map(([name, value, detail]) => (
          <div key={name}>
            <dt className="caption">{name}</dt>
            <dd>
              <b>{value}</b> <small className="muted">{detail}</small>
            </dd>
          </div>
        ))}
      </dl>
      {preset && <Progress preset={preset} scores={tally.scores} />}
      {mistakes + forced > 0 && <Losses counts={summary} />}
    </section>
  );
}

import { scoreUnit, type RankedPreset } from '@gridops/engine';
import { formatScore } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { Choice } from '../../kit/controls/fields';
import { Chart } from './Chart';
import type { Score } from '../../saved/statistics/ledger';

export const unitWords = { time: 'time', shots: 'shots', points: 'score' };

/** A median, or a tick of the chart, may lie between two scores. */
export const scoreWords = (preset: RankedPreset, score: number): string =>
  formatScore(preset, Math.round(10 * score) / 10);

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** A level's scores over time, by whichever measure the player picks. */
export function Progress({
  preset,
  scores,
}: {
  preset: RankedPreset;
  scores: readonly Score[];
}): ReactElement {
  const [chosen, choose] = useState<string>('speed');
  const unit = unitWords[scoreUnit(preset)];
  const measures = (
    [
      {
        value: 'speed',
        label: '3BV/s',
        format: (speed: number) => speed.toFixed(2),
        detail: '3BV is the fewest clicks that clear a board without flags. Higher is faster.',
      },
      {
        value: 'efficiency',
        label: 'Efficiency',
        format: percent,
        detail: 'The fewest clicks that clear a board without flags, over the clicks you made.',
      },
      {
        value: 'score',
        label: unit[0].toUpperCase() + unit.slice(1),
        format: (score: number) => scoreWords(preset, score),
        detail: null,
      },
    ] as const
  ).filter(({ value }) => scores.some((each) => each[value] !== undefined));
  const measure = measures.find(({ value }) => value === chosen) ?? measures.at(0);
  if (!measure)
    return <p className="muted">Win a game here, and a chart of your progress begins.</p>;
  const points = scores.flatMap(({ at, unaided, [measure.value]: value }) =>
    value === undefined ? [] : { at, unaided, value },
  );
  return (
    <div className="stack">
      <div className="statistics-head">
        <h3>{measure.label}, game by game</h3>
        {measures.length > 1 && (
          <Choice label="Measure" options={measures} value={measure.value} onChange={choose} />
        )}
      </div>
      <Chart name={measure.label} points={points} format={measure.format} />
      {measure.detail && <small className="muted">{measure.detail}</small>}
    </div>
  );
}

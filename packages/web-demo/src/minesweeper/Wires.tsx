import { traceWire, type WirePuzzle } from '@gridops/engine/minesweeper';
import { memo } from 'react';
import './defusal.css';

const [laneWidth, stageHeight, lead] = [40, 42, 38];
const across = (lane: number): number => (lane + 0.5) * laneWidth;

function wirePath(lanes: readonly number[]): string {
  const curves = lanes.slice(1).map((lane, stage) => {
    const middle = lead + (stage + 0.5) * stageHeight;
    return `C${across(lanes[stage])} ${middle} ${across(lane)} ${middle} ${across(lane)} ${middle + stageHeight / 2}`;
  });
  return `M${across(lanes[0])} 16V${lead}${curves.join('')}v14`;
}

interface Props {
  readonly puzzle: WirePuzzle;
  /** The wires that have been cut, by the lane in which they end. */
  readonly cut?: readonly number[];
  /** Lights the live wires from end to end. */
  readonly solved?: boolean;
}

/** The tangle of a defusal. All wires look alike, so the live ones have to be followed by eye. */
export const Wires = memo(function Wires({ puzzle, cut = [], solved = false }: Props) {
  const wires = Array.from({ length: puzzle.wires }, (_, start) => traceWire(puzzle, start));
  const stages = puzzle.crossings.map(
    (swaps, stage) =>
      `Stage ${stage + 1} swaps ${swaps.map((lane) => `${lane + 1} with ${lane + 2}`).join(', ') || 'none'}.`,
  );
  return (
    <svg
      className="wires"
      viewBox={`0 0 ${puzzle.wires * laneWidth} ${lead + puzzle.crossings.length * stageHeight + 14}`}
      role="img"
      aria-label={`Live wires start in lanes ${puzzle.live.map((lane) => lane + 1).join(' and ')}. ${stages.join(' ')}`}
    >
      {wires.map((lanes, start) => {
        const live = puzzle.live.includes(start);
        const lit = (solved && live) || cut.includes(lanes[lanes.length - 1]);
        return (
          <g key={start} className={lit ? 'lit' : undefined}>
            <path className="gap" d={wirePath(lanes)} />
            <path className="wire" d={wirePath(lanes)} />
            <g transform={`translate(${across(start)} 17)`}>
              <circle className={live ? 'live' : 'dead'} r={live ? 15 : 7} />
              {live && <path className="bolt" d="M3-11l-9 13h5l-2 9 9-13h-5z" />}
            </g>
          </g>
        );
      })}
    </svg>
  );
});

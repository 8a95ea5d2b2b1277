import { orThrow, summariseReview, type ReviewedMove } from '@gridops/engine';
import { isMistake, summarySentence, verdictWords } from '@gridops/table';
import type { MouseEvent, ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { useShortcuts } from '../../kit/useShortcuts';

interface Props {
  readonly moves: readonly ReviewedMove[];
  readonly step: number;
  readonly onStep: (step: number) => void;
}

/** Pixels within which a click on the strip goes to a mistake, since a long game's marks are thin. */
const reach = 12;

/** The whole game as a strip. A mark's height tells its verdict, as its colour does. */
function Strip({
  moves,
  step,
  onStep,
  mistakes,
}: Props & { mistakes: readonly number[] }): ReactElement {
  const jump = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const slot = width / moves.length;
    const distance = (place: number): number => Math.abs(left + slot * (place + 0.5) - clientX);
    const near = mistakes
      .filter((place) => distance(place) < reach)
      .sort((a, b) => distance(a) - distance(b));
    onStep(near.at(0) ?? Math.min(Math.floor((clientX - left) / slot), moves.length - 1));
  };
  const placed = (place: number): Record<string, number> => ({ '--place': place });
  return (
    <div
      className="game-strip"
      aria-hidden="true"
      style={{ '--moves': moves.length }}
      onClick={jump}
    >
      {moves.map(
        (move, place) =>
          (isMistake(move) || move.verdict === 'forced-guess') && (
            <i key={place} data-verdict={move.verdict} style={placed(place)} />
          ),
      )}
      {step < moves.length && <b style={placed(step)} />}
    </div>
  );
}

function VerdictCounts({ moves, step, onStep }: Props): ReactElement {
  const verdicts = Object.keys(verdictWords) as ReviewedMove['verdict'][];
  return (
    <div className="verdicts">
      {verdicts.map((verdict) => {
        const steps = moves.flatMap((move, index) => (move.verdict === verdict ? index : []));
        const next = steps.find((index) => index > step) ?? steps[0];
        return (
          steps.length > 0 && (
            <Button
              key={verdict}
              data-verdict={verdict}
              title="Go to the next"
              onClick={() => onStep(next)}
            >
              <b>{steps.length}</b> {verdictWords[verdict]}
            </Button>
          )
        );
      })}
    </div>
  );
}

/** One player's whole game at a glance, and the ways to its mistakes. */
export function Summary(props: Props): ReactElement {
  const { moves, step, onStep } = props;
  const { mistakes } = orThrow(summariseReview(moves));
  const isClean = mistakes.length === 0;
  const previous = (): void =>
    onStep(mistakes.findLast((place) => place < step) ?? mistakes[mistakes.length - 1]);
  const next = (): void => onStep(mistakes.find((place) => place > step) ?? mistakes[0]);
  useShortcuts({ m: !isClean && next });
  return (
    <div className="review-summary" role="group" aria-label="Summary">
      <div className="strip-row">
        {!isClean && <Button icon="back" label="Previous mistake" onClick={previous} />}
        <Strip {...props} mistakes={mistakes} />
        {!isClean && <Button icon="forward" label="Next mistake" onClick={next} />}
      </div>
      <p>{summarySentence(moves)}</p>
      <VerdictCounts {...props} />
    </div>
  );
}

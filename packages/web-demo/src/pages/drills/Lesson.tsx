import type { BoardMove } from '@gridops/board';
import { cellName, sameCell } from '@gridops/engine';
import { useMemo, useState, type ReactElement } from 'react';
import { Icon } from '../../kit/controls/Icon';
import { ResultStamp } from '../../game/play/ResultStamp';
import { drillsAddress } from '../../kit/addresses';
import { playCue } from '../../kit/sound/cues';
import { useStore } from '../../kit/store';
import { DrillLayout } from './DrillLayout';
import { stepsTaken, waitingDrill } from '../../saved/drills/practice';
import { boardAfter, holdsBomb, steps } from './steps';

const ending =
  'Every safe cell is dug, so you win. In a game, a click or a tap always digs: right-click or hold to flag. A drill asks for just one cell that you can prove.';

/** The guided steps, for someone who has never played. */
export function Lesson(): ReactElement {
  const taken = useStore(stepsTaken);
  const step = steps.at(taken);
  const squares = useMemo(() => boardAfter(taken), [taken]);
  const [slip, setSlip] = useState('');

  const play = (move: BoardMove): void => {
    if (move.type !== 'reveal' && move.type !== 'flag') return;
    const { type, cell } = move;
    if (!step || squares[cell.row][cell.column].kind !== 'covered') return;
    if (!step.cells.some((wanted) => sameCell(wanted, cell)))
      setSlip(`Not ${cellName(cell)}. Try a cell in a gold ring.`);
    else if (type === 'flag' && !holdsBomb(cell))
      setSlip(`${cellName(cell)} is safe, so it needs no flag. Click or tap it to dig.`);
    else {
      setSlip('');
      stepsTaken.set(taken + 1);
      playCue(holdsBomb(cell) ? 'flag' : taken === 0 ? 'flood' : 'dig');
    }
  };

  return (
    <DrillLayout
      squares={squares}
      annotations={slip ? { ...step?.annotations, pointed: step?.cells } : step?.annotations}
      task={step?.task ?? 'That is the game'}
      onMove={step && play}
      cover={!step && <ResultStamp won>Cleared</ResultStamp>}
    >
      <div className="drill-words" data-stage={step ? 'step' : 'right'} aria-live="polite">
        <h2>{step ? `Step ${taken + 1} of ${steps.length}` : 'Well done'}</h2>
        <p>{step?.text ?? ending}</p>
        {slip && <b>{slip}</b>}
      </div>
      <div className="actions">
        <a
          className={`button wide ${step ? '' : 'primary'}`}
          href={drillsAddress}
          onClick={waitingDrill}
        >
          {step ? 'I know the rules' : 'Start the drills'}
          <Icon name="forward" />
        </a>
      </div>
    </DrillLayout>
  );
}

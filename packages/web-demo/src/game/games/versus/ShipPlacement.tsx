import { failed, placeFleet } from '@gridops/engine';
import { checkFleet, type Fleet, type VersusView } from '@gridops/engine/battleship';
import { freshSeed } from '@gridops/table';
import type { ReactElement } from 'react';
import { Board } from '../../board/Board';
import { Button } from '../../../kit/controls/Button';
import { useSketch } from '../../../saved/history/sketch';
import { playCue } from '../../../kit/sound/cues';

interface Props {
  readonly view: VersusView;
  readonly onReady: (fleet: Fleet) => void;
}

/** Placing a fleet. It starts out dealt at random, so that one click is enough to start. */
export function ShipPlacement({ view, onReady }: Props): ReactElement {
  const config = { ...view.config, ships: view.ships };
  const deal = (): Fleet => {
    const dealt = placeFleet(config, freshSeed());
    return failed(dealt) ? [] : dealt.right;
  };
  const [fleet, setFleet] = useSketch('fleet', deal);
  const checked = checkFleet(config, fleet);

  const arrange = (arranged: Fleet): void => {
    playCue('unflag');
    setFleet(arranged);
  };

  const head = (
    <div className="board-title">
      <div>
        <h2>Deploy your fleet</h2>
        <p className={failed(checked) ? 'error' : 'muted'} aria-live="polite">
          {failed(checked) ? checked.left.message : 'Drag a ship. Click or tap to turn it.'}
        </p>
      </div>
    </div>
  );
  const foot = (
    <>
      <Button icon="dice" onClick={() => setFleet(deal())}>
        Shuffle
      </Button>
      <Button
        icon="anchor"
        tone="primary"
        className="confirm-placement"
        disabled={failed(checked)}
        onClick={() => onReady(fleet)}
      >
        Set sail
      </Button>
    </>
  );
  return (
    <Board
      label="Your waters"
      view={view}
      fleet={fleet}
      onFleet={arrange}
      head={head}
      foot={foot}
    />
  );
}

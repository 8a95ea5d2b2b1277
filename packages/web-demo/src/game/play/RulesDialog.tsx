import { howToPlay, screenOf, type ScreenBoard, type Snapshot } from '@gridops/table';
import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '../../kit/controls/Dialog';
import { lessonAddress } from '../../kit/drill-addresses';
import { controlsOf } from './controls';
import './rules.css';
import { SamplePuzzle } from './SamplePuzzle';
import { SolvedWires } from './SolvedWires';

interface Props {
  readonly snapshot: Snapshot;
  readonly onClose: () => void;
}

const sampleWires = {
  wires: 6,
  live: [1, 4],
  crossings: [
    [0, 3],
    [2, 4],
    [0, 2],
  ],
  allowed: 0,
};

/** What shows the rules faster than they can be read. */
function Example({ board: { diagram, foot } }: { board: ScreenBoard }): ReactNode {
  if (diagram.kind !== 'minefield') return diagram.kind === 'puzzle' && <SamplePuzzle />;
  const hasKits = foot.some((gauge) => gauge.kind === 'pips' && gauge.thing === 'kit');
  return (
    <>
      {hasKits && <SolvedWires puzzle={sampleWires} />}
      <p>
        New to it? <a href={lessonAddress}>Learn in a few guided steps</a>.
      </p>
    </>
  );
}

/** A game's short manual. */
export default function RulesDialog({ snapshot, onClose }: Props): ReactElement {
  const screen = screenOf(snapshot);
  return (
    <Dialog title="How to play" className="how-to-play" onClose={onClose}>
      <ol>
        {howToPlay(snapshot.view).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      <Example board={screen.boards[0]} />
      <table>
        <tbody>
          {controlsOf(screen).map(([action, pointer, key]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>{pointer}</td>
              <td>{key && <kbd>{key}</kbd>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        Arrow keys move about the board. Where they are offered: <kbd>H</kbd> hint, <kbd>T</kbd>{' '}
        training, <kbd>U</kbd> undo, <kbd>P</kbd> pause, <kbd>N</kbd> new game.
      </p>
    </Dialog>
  );
}

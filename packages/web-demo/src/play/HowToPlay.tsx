import type { AnyView } from '@gridops/engine';
import { howToPlay } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { Button } from '../design/Button';
import { Dialog } from '../design/Dialog';
import { Wires } from '../minesweeper/Wires';
import { useShortcuts } from './useShortcuts';

type Control = readonly [action: string, pointer: string, key: string];

const mineControls: readonly Control[] = [
  ['Dig', 'Click or tap', 'Enter'],
  ['Flag', 'Right-click or hold', 'F'],
  ['Chord', 'Click a number', 'Enter'],
  ['Zoom', 'Pinch, or Ctrl and wheel', ''],
];
const shipControls: readonly Control[] = [
  ['Fire', 'Click or tap', 'Enter'],
  ['Rule out', 'Right-click, or hold in Sonar', 'F'],
];
const placingControls: readonly Control[] = [
  ['Move a ship', 'Drag it', 'Arrows'],
  ['Turn a ship', 'Click or tap it', 'R'],
];

const controls: Record<AnyView['game'], readonly Control[]> = {
  minesweeper: mineControls,
  duel: mineControls,
  battleship: shipControls,
  versus: [...placingControls, ...shipControls],
};

const samplePuzzle = {
  wires: 6,
  live: [1, 4],
  crossings: [
    [0, 3],
    [2, 4],
    [0, 2],
  ],
  allowed: 0,
};

/** A button, and the short manual that it opens. */
export function HowToPlay({ view }: { view: AnyView }): ReactElement {
  const [open, setOpen] = useState(false);
  useShortcuts({ '?': () => setOpen(true) });
  return (
    <>
      <Button icon="help" onClick={() => setOpen(true)}>
        How to play
      </Button>
      {open && (
        <Dialog title="How to play" className="manual" onClose={() => setOpen(false)}>
          <ol>
            {howToPlay(view).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
          {view.game === 'minesweeper' && view.config.kits > 0 && (
            <Wires puzzle={samplePuzzle} solved />
          )}
          <table>
            <tbody>
              {controls[view.game].map(([action, pointer, key]) => (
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
      )}
    </>
  );
}

import type { AnyView } from '@gridops/engine';
import { howToPlay } from '@gridops/table';
import type { ReactElement } from 'react';
import { Dialog } from '../../kit/controls/Dialog';
import { definitionOf } from '../games';
import './rules.css';

interface Props {
  readonly view: AnyView;
  readonly onClose: () => void;
}

/** A game's short manual. */
export default function RulesDialog({ view, onClose }: Props): ReactElement {
  const { controls, HelpExtra } = definitionOf(view);
  return (
    <Dialog title="How to play" className="how-to-play" onClose={onClose}>
      <ol>
        {howToPlay(view).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      {HelpExtra && <HelpExtra view={view} />}
      <table>
        <tbody>
          {controls.map(([action, pointer, key]) => (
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

import type { ReactElement } from 'react';
import { Switch } from '../../kit/controls/fields';
import { flagChord, questionMarks } from '../../game/board/mine-options';
import { useStore, type Store } from '../../kit/store';
import './settings.css';

function Setting({
  of,
  ...words
}: {
  of: Store<boolean>;
  label: string;
  detail: string;
}): ReactElement {
  const on = useStore(of);
  return <Switch {...words} on={on} onChange={() => of.set(!on)} />;
}

export default function SettingsPage(): ReactElement {
  return (
    <section className="page card stack settings">
      <div>
        <h1>Settings</h1>
        <p className="muted">For every minefield. A game stays ranked with them.</p>
      </div>
      <Setting
        of={questionMarks}
        label="Question marks"
        detail="Flag a cell again to pencil in a ?, and once more to rub it out."
      />
      <Setting
        of={flagChord}
        label="Quick flags"
        detail="A click or tap on a number flags its neighbours when they must all be bombs."
      />
      <a className="button primary" href="#/">
        Play
      </a>
    </section>
  );
}

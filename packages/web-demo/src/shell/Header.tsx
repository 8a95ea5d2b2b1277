import { useState, type ReactElement } from 'react';
import { Button } from '../design/Button';
import { Icon, type IconName } from '../design/Icon';
import { ladders } from '../levels/ladders';
import { lastPlayed } from '../levels/progress';
import { muted } from '../sound/synth';
import { useStore } from '../storage/store';
import { ThemeDialog } from '../theme/ThemeDialog';
import { CompassRose } from './CompassRose';
import { extension } from './extension';
import type { Route } from './route';

interface TabProps {
  readonly href: string;
  readonly icon: IconName;
  readonly current: boolean;
  readonly children: string;
}

export function Tab({ href, icon, current, children }: TabProps): ReactElement {
  return (
    <a className="tab" href={href} aria-current={current ? 'page' : undefined}>
      <Icon name={icon} />
      {children}
    </a>
  );
}

export function Header({ route: { path } }: { route: Route }): ReactElement {
  const { Tabs, Account } = useStore(extension) ?? {};
  const last = useStore(lastPlayed);
  const silent = useStore(muted);
  const [colouring, setColouring] = useState(false);
  const playing = path[0] === 'play';
  const atSea = ladders.battleship.some((name) => name === path[1]);

  return (
    <header className="masthead">
      <a className="brand" href="#/">
        <CompassRose />
        Gridops
      </a>
      <nav aria-label="Games">
        <Tab href={last.minesweeper} icon="mine" current={playing && !atSea}>
          Minesweeper
        </Tab>
        <Tab href={last.battleship} icon="ship" current={playing && atSea}>
          Battleship
        </Tab>
        {Tabs && <Tabs />}
      </nav>
      <div className="masthead-tools">
        <Button
          icon={silent ? 'muted' : 'sound'}
          tone="quiet"
          label={silent ? 'Unmute' : 'Mute'}
          onClick={() => muted.set(!silent)}
        />
        <Button icon="palette" tone="quiet" label="Colours" onClick={() => setColouring(true)} />
        {Account && <Account />}
      </div>
      {colouring && <ThemeDialog onClose={() => setColouring(false)} />}
    </header>
  );
}
